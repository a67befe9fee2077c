#include "io/export/tiled/tileset_map.hpp"

#include <fmt/core.h>

#include <functional>
#include <memory>
#include <utility>

#include "base/error.hpp"
#include "base/wording.hpp"
#include "io/export/tabletop/tabletop.hpp"
#include "io/export/tiled/gid_layers.hpp"
#include "io/export/tiled/object_layers.hpp"
#include "io/png/png.hpp"
#include "io/tiles/own/own_tileset.hpp"
#include "io/tiles/tile_map.hpp"
#include "io/tiles/tileset_file.hpp"

namespace undercroft::tiled {
namespace {

/// An artist may have painted over what is beside the map, so only the files that are missing are planned.
tiles::Tileset own_tileset_beside(const std::filesystem::path& map, std::vector<PlannedFile>& files) {
    tiles::Tileset ours = tiles::own_tileset();
    ours.image.path = map.parent_path() / ours.image.path.filename();
    ours.path = std::filesystem::path(ours.image.path).replace_extension(".tsx");
    const bool is_there = stamp_of(ours.path).has_value();
    tiles::Tileset used = is_there ? tiles::read_tileset_alone(ours.path) : ours;
    if (!is_there) files.push_back(text_file(ours.path, tiles::tsx_of(ours)));
    if (used.image.path == ours.image.path && !stamp_of(ours.image.path)) {
        const auto write = [](const WriteProgress&, const ByteSink& sink) {
            sink(encode_png(tiles::paint_own_tileset(), {}, Opacity::see_through));
        };
        files.push_back({ours.image.path, write, {ours.image.size}});
    } else if (is_there) {
        tiles::require_pictures(used);
    }
    for (PlannedFile& file : files) file.is_shared = true;
    return used;
}

/// What the maps of one request are laid by.
struct LayingRules {
    tiles::Tileset tileset;
    TileSettings settings;
    TileGridSettings grid;

    TileLayout layout_of(const Dungeon& dungeon, int level) const {
        return tile_layout_of(dungeon, level, grid, exported_cells(dungeon.level(level)));
    }
};

/// Only a level that could pass the limit is laid out to see.
void refuse_too_many_tiles(const Dungeon& dungeon, int level, const LayingRules& rules) {
    const int64_t widest_cell = rules.grid.tiles_per_cell + rules.grid.wall_tiles;
    if (exported_cells(dungeon.level(level)).grown(1).area() * widest_cell * widest_cell > most_grid_tiles)
        rules.layout_of(dungeon, level);
}

TiledMap laid_map(const FormatRequest& request, int level, const LayingRules& rules, const WriteProgress& progress) {
    const tiles::Tileset& tileset = rules.tileset;
    ObjectFrame frame{[&](int index) { return rules.layout_of(request.shown, index); },
                      find_object_geometry(request, level)};
    GidLayerMaker layers;
    tiles::TileMap laid =
        tiles::tile_map_of(request.shown, level, tileset, rules.settings, exported_cells(request.shown.level(level)),
                           progress.stop, std::bind_front(&GidLayerMaker::take, &layers));
    if (!laid.lacking.empty()) {
        progress.warn(
            fmt::format("uses {}, which has no tile for {}.", tileset.path.filename().string(), listed(laid.lacking)));
    }
    // The objects need only the layout, and where the doors are.
    laid.grid.tiles = {};
    laid.grid.cell_rooms = {};
    frame.grid = &laid.grid;
    const Rect area = laid.grid.layout.tiles();
    TiledMap map{.size = {area.w, area.h},
                 .tile_size = tileset.tile_size,
                 .tileset_source = path_from(request.file_of(level).parent_path(), tileset.path)};
    throw_if_stopped(progress.stop);
    add_objects(map, request, level, frame);
    map.tile_layers = std::move(layers).finish();
    return map;
}

}  // namespace

FormatPlan plan_tileset_maps(const FormatRequest& request, MapForm form) {
    const TileSettings settings = tile_schema().read(request.dungeon.recipe.view);
    std::vector<PlannedFile> own_files;
    tiles::Tileset tileset =
        settings.tileset.empty() ? own_tileset_beside(request.path, own_files) : tiles::read_tileset(settings.tileset);
    const TileGridSettings grid = tiles::grid_settings_for(tileset, settings);
    const auto rules = std::make_shared<const LayingRules>(LayingRules{std::move(tileset), settings, grid});
    FormatPlan plan;
    for (const int level : tabletop::levels_to_lay_out(request, plan)) {
        refuse_too_many_tiles(request.shown, level, *rules);
        const auto write = [&request, level, rules, form](const WriteProgress& progress, const ByteSink& sink) {
            (form == MapForm::tmx ? write_tmx : write_tmj)(laid_map(request, level, *rules, progress), progress, sink);
        };
        plan.files.push_back({request.file_of(level), write, {}, level});
    }
    if (plan.files.empty()) return plan;
    plan.files.insert(plan.files.end(), own_files.begin(), own_files.end());

    const std::string name = rules->tileset.path.filename().string();
    if (grid.tiles_per_cell > settings.tiles_per_cell) {
        plan.remarks.push_back(
            fmt::format("A cell is {} tiles across, since {} can draw nothing thinner.", grid.tiles_per_cell, name));
    }
    if (form == MapForm::tmx && ending_of(rules->tileset.path) != ".tsx")
        plan.remarks.push_back(
            fmt::format("Unity reads a .tmx only with a .tsx. For it, save {} as one in Tiled.", name));
    return plan;
}

}  // namespace undercroft::tiled
