#include "io/export/tiled/cut_map.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <memory>
#include <span>

#include "base/error.hpp"
#include "base/wording.hpp"
#include "io/export/format/picture.hpp"
#include "io/export/tabletop/tabletop.hpp"
#include "io/export/tiled/cut_tiles.hpp"
#include "io/export/tiled/object_layers.hpp"
#include "io/export/tiled/tiled_properties.hpp"

namespace undercroft::tiled {
namespace {

constexpr int usual_tile_size = 64;

Json described(const CutTiles& tileset, const std::string& image, int pixels) {
    const Point extent = tileset.extent();
    Json tiles = Json::array();
    for (const CutTile& tile : tileset.tiles()) {
        tiles.push_back({{"id", tiles.size()}, {"type", tile.type}});
        TiledProperties properties;
        properties.flag("solid", tile.type == "rock" && !tile.symbol)
            .text("walls", tile.walls)
            .text("terrain", tile.terrain.kind ? name_of(*tile.terrain.kind) : "")
            .flag("bridged", tile.terrain.bridged)
            .flag("impassable", !tile.terrain.is_passable());
        for (const TiledProperty& property : properties.list()) {
            tiles.back()["properties"].push_back(
                {{"name", property.name}, {"type", name_of(property.type)}, {"value", to_json(property.value)}});
        }
    }
    return {{"firstgid", 1},
            {"name", "dungeon"},
            {"image", image},
            {"imagewidth", extent.x * pixels},
            {"imageheight", extent.y * pixels},
            {"tilewidth", pixels},
            {"tileheight", pixels},
            {"columns", extent.x},
            {"tilecount", extent.x * extent.y},
            {"margin", 0},
            {"spacing", 0},
            {"tiles", std::move(tiles)}};
}

TiledMap map_of(const FormatRequest& request, int level, const CutTiles& tileset, const std::string& image,
                int pixels) {
    const Rect cells = exported_cells(request.shown.level(level));
    TiledMap map{.size = {cells.w, cells.h},
                 .tile_size = {pixels, pixels},
                 .embedded_tileset = SharedJson(described(tileset, image, pixels))};
    for (const CutLayer& layer : tileset.layers()) {
        const auto read_row = [&layer, cells](int y, std::span<uint32_t> row) {
            std::copy_n(&layer.tiles[{cells.x, cells.y + y}], row.size(), row.begin());
        };
        map.tile_layers.push_back({layer.name, read_row});
    }
    const auto tile_to_a_cell = [&](int index) {
        const Point first = exported_cells(request.shown.level(index)).corner();
        return TileLayout{{first.x}, {first.y}};
    };
    add_objects(map, request, level, {tile_to_a_cell, find_object_geometry(request, level)});
    return map;
}

}  // namespace

FormatPlan plan_cut_maps(const FormatRequest& request) {
    constexpr int64_t most_cells = 16'000'000;
    FormatPlan plan;
    for (const int level : tabletop::levels_to_lay_out(request, plan)) {
        const Rect exported = exported_cells(request.shown.level(level));
        if (exported.area() > most_cells) {
            throw UsageError("Level {} has {}, and a Tiled map can have {}. Make the level smaller.", level + 1,
                             counted(exported.area(), "cell"), with_commas(most_cells));
        }
        const auto tileset = std::make_shared<const CutTiles>(request, level);
        const Rect sheet{0, 0, tileset->extent().x, tileset->extent().y};
        const int pixels = pixels_per_cell_of(request, sheet, usual_tile_size);
        const FileSize image_size{checked_picture_size(request, level, sheet, pixels, plan).pixels};
        const std::filesystem::path map = request.file_of(level);
        const std::string image = map.stem().string() + cut_tiles_suffix;
        const auto make_map = [&request, level, pixels, tileset, image](const WriteProgress& progress,
                                                                        const ByteSink& sink) {
            write_tmj(map_of(request, level, *tileset, image, pixels), progress, sink);
        };
        const auto make_image = [pixels, tileset](const WriteProgress& progress, const ByteSink& sink) {
            sink(tileset->image(pixels, progress));
        };
        plan.files.push_back({map, make_map, {{exported.w * pixels, exported.h * pixels}}, level});
        plan.files.push_back({map.parent_path() / image, make_image, image_size});
    }
    return plan;
}

}  // namespace undercroft::tiled
