#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <iterator>

#include "io/export/tiled/tiled_map.hpp"

// It is written an object at a time, since a large map's tree would not fit in memory.
namespace undercroft::tiled {
namespace {

std::string dumped(const Json& json) {
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

/// Nothing, or a member that follows another.
std::string properties_member(const std::vector<TiledProperty>& properties) {
    if (properties.empty()) return {};
    std::string text = R"(,"properties":[)";
    for (const TiledProperty& property : properties) {
        fmt::format_to(std::back_inserter(text), R"({{"name":"{}","type":"{}","value":{}}},)", property.name,
                       name_of(property.type), dumped(to_json(property.value)));
    }
    text.back() = ']';
    return text;
}

std::string object_text(const TiledObject& object, int id) {
    std::string text = fmt::format(
        R"({{"id":{},"name":{},"type":{},"x":{},"y":{},"width":{},"height":{},"rotation":0,"visible":true{})", id,
        dumped(object.name), dumped(object.type), object.at.x, object.at.y, object.size.x, object.size.y,
        properties_member(object.properties));
    if (object.shape == ObjectShape::point) text += R"(,"point":true)";
    if (!object.points.empty()) {
        text += fmt::format(R"(,"{}":[)", name_of(object.shape));
        for (const Vec point : object.points)
            fmt::format_to(std::back_inserter(text), R"({{"x":{},"y":{}}},)", point.x, point.y);
        text.back() = ']';
    }
    return text + '}';
}

}  // namespace

void write_tmj(const TiledMap& map, const WriteProgress& progress, const ByteSink& sink) {
    sink(fmt::format(
        R"({{"type":"map","version":"1.8","orientation":"orthogonal","renderorder":"right-down",)"
        R"("infinite":false,"width":{},"height":{},"tilewidth":{},"tileheight":{},"nextlayerid":{},)"
        R"("nextobjectid":{}{},"tilesets":[{}],"layers":[)",
        map.size.x, map.size.y, map.tile_size.x, map.tile_size.y, map.layer_count() + 1, map.object_count() + 1,
        properties_member(map.properties),
        dumped(map.embedded_tileset ? **map.embedded_tileset : Json{{"firstgid", 1}, {"source", map.tileset_source}})));
    int layers = 0;
    const auto start_layer = [&](std::string_view name, const char* type, double opacity, bool visible) {
        progress.reach(static_cast<double>(layers) / static_cast<double>(map.layer_count()));
        if (++layers > 1) sink(",");
        sink(fmt::format(R"({{"id":{},"name":"{}","type":"{}","x":0,"y":0,"opacity":{},"visible":{},)", layers, name,
                         type, opacity, visible));
    };
    for (const GidLayer& layer : map.tile_layers) {
        start_layer(layer.name, "tilelayer", 1, true);
        sink(fmt::format(R"("width":{},"height":{},)", map.size.x, map.size.y));
        if (!layer.packed.empty()) {
            sink(fmt::format(R"("encoding":"base64","compression":"zlib","data":"{}"}})", layer.packed));
        } else {
            sink(R"("data":[)");
            write_numbers(map, layer, "", sink);
            sink("]}");
        }
    }
    int objects = 0;
    for (const ObjectLayer& layer : map.object_layers) {
        start_layer(layer.name, "objectgroup", object_layer_opacity, layer.visible);
        sink(fmt::format(R"("color":"{}","draworder":"index","objects":[)", layer.colour));
        for (const TiledObject& object : layer.objects) {
            if (&object != layer.objects.data()) sink(",");
            sink(object_text(object, ++objects));
        }
        sink("]}");
    }
    sink("]}\n");
}

}  // namespace undercroft::tiled
