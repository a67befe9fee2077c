#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "geometry/vec.hpp"
#include "io/export/format/format.hpp"
#include "params/json.hpp"

namespace undercroft::tiled {

enum class PropertyType : uint8_t { text, flag, whole, real, colour, object };
constexpr auto names_of(PropertyType) {
    return names("string", "bool", "int", "float", "color", "object");
}

struct TiledProperty {
    const char* name = "";
    PropertyType type = PropertyType::text;
    Value value;
};

enum class ObjectShape : uint8_t { box, point, polygon, polyline };
constexpr auto names_of(ObjectShape) {
    return names("box", "point", "polygon", "polyline");
}

/// In pixels. Objects have their ids by their order in the map, from 1.
struct TiledObject {
    std::string type;
    std::string name;
    ObjectShape shape = ObjectShape::box;
    Vec at;
    Point size;
    /// From `at`.
    std::vector<Vec> points;
    std::vector<TiledProperty> properties;
};

struct ObjectLayer {
    const char* name = "";
    const char* colour = "";
    bool visible = true;
    std::vector<TiledObject> objects;
};

inline constexpr double object_layer_opacity = 0.4;

struct GidLayer {
    std::string name;
    /// Gives a row's global tile ids, in which 0 is none.
    std::function<void(int y, std::span<uint32_t> row)> read_row;
    /// Or else all of them, as base64 of zlib.
    std::string packed;
};

/// All that a map's file holds, in either form.
struct TiledMap {
    Point size;
    Point tile_size;
    std::vector<TiledProperty> properties;
    /// The tileset's file, from the map's folder.
    std::string tileset_source;
    /// Or else the tileset itself, which only a .tmj can be given.
    std::optional<SharedJson> embedded_tileset;

    std::vector<GidLayer> tile_layers;
    std::vector<ObjectLayer> object_layers;

    size_t layer_count() const { return tile_layers.size() + object_layers.size(); }
    size_t object_count() const;
};

/// A layer's ids, parted by commas and with `line_end` between rows.
void write_numbers(const TiledMap& map, const GidLayer& layer, std::string_view line_end, const ByteSink& sink);

void write_tmx(const TiledMap& map, const WriteProgress& progress, const ByteSink& sink);
void write_tmj(const TiledMap& map, const WriteProgress& progress, const ByteSink& sink);

}  // namespace undercroft::tiled
