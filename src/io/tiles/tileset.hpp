#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "geometry/rect.hpp"
#include "geometry/rings.hpp"

namespace undercroft::tiles {

struct TileImage {
    /// As it can be opened from here. Empty if there is none.
    std::filesystem::path path;
    Point size;
    /// 0xRRGGBB of the colour that stands for clear.
    std::optional<uint32_t> clear_colour;

    bool operator==(const TileImage&) const = default;
};

/// What a tileset says of one tile.
struct Tile {
    /// Tiled's "class": what it shows, such as "door" or "barrel".
    std::string type;
    double probability = 1;
    /// The property `facing`. A door that faces north or south stands in a wall that runs east.
    std::optional<Side> facing;
    /// The property `repeat`: it covers all of an object's tiles, and not only the middle one.
    bool repeats = false;
    /// The properties `width` and `height`: it is the north-west tile of a block of so many in the picture.
    Point span{1, 1};
    /// Polygons in pixels from its north-west corner. They are written but not read, since a map needs none.
    std::vector<Ring> collision;
    /// In a collection, its own picture and the part of it that is used. An empty part is all of it.
    TileImage image;
    Rect part;

    bool operator==(const Tile&) const = default;
};

/// Colours clockwise from the north edge: edge, corner, edge and so on. They count from 1, and 0 is none.
using WangId = std::array<uint8_t, 8>;

enum class WangKind : uint8_t { corner, edge, mixed };
constexpr auto names_of(WangKind) {
    return names("corner", "edge", "mixed");
}

struct WangColour {
    std::string name;
    /// 0xRRGGBB, which marks it in Tiled.
    uint32_t colour = 0;

    bool operator==(const WangColour&) const = default;
};

struct WangTile {
    int tile = 0;
    WangId colours{};

    bool operator==(const WangTile&) const = default;
};

/// Tiled's interface calls it a terrain set.
struct WangSet {
    std::string name;
    WangKind kind = WangKind::mixed;
    std::vector<WangColour> colours;
    std::vector<WangTile> tiles;

    bool operator==(const WangSet&) const = default;
};

/// How tiles may be turned to stand for those that the set lacks.
struct Transformations {
    bool flip_across = false;
    bool flip_down = false;
    bool rotate = false;
    bool prefer_untransformed = false;

    bool operator==(const Transformations&) const = default;
};

/// A Tiled tileset: one picture cut into tiles, or a collection of pictures.
struct Tileset {
    std::string name;
    /// The file that it was read from. Empty for one that is only in memory.
    std::filesystem::path path;
    Point tile_size;
    /// With no path in a collection.
    TileImage image;
    int margin = 0;
    int spacing = 0;
    /// 0 in a collection.
    int columns = 0;
    int tile_count = 0;
    /// Pixels by which every tile is moved when drawn.
    Point offset;
    /// By id. A tile of which nothing is said is left out.
    std::map<int, Tile> tiles;
    std::vector<WangSet> wang_sets;
    Transformations transformations;

    bool operator==(const Tileset&) const = default;
    bool is_collection() const { return columns == 0; }
    /// Where a tile lies in its picture.
    const TileImage& image_of(int id) const { return is_collection() ? tiles.at(id).image : image; }
    Rect pixels_of(int id) const {
        if (!is_collection()) {
            return {margin + id % columns * (tile_size.x + spacing), margin + id / columns * (tile_size.y + spacing),
                    tile_size.x, tile_size.y};
        }
        const Tile& tile = tiles.at(id);
        return tile.part.empty() ? Rect{0, 0, tile.image.size.x, tile.image.size.y} : tile.part;
    }
};

}  // namespace undercroft::tiles
