#include "io/export/tiled/tileset_map.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <functional>
#include <memory>
#include <utility>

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

PlannedFile plan_level(const FormatRequest& request, int level, const tiles::Tileset& tileset,
                       const TileSettings& settings, MapWriter writer, std::vector<std::string>& lacking) {
    const auto cells_of = [&request](int index) { return tabletop::exported_cells(request.shown.level(index)); };
    GidLayerMaker layers;
    tiles::TileMap laid = tiles::tile_map_of(request.shown, level, tileset, settings, cells_of(level), {},
                                             std::bind_front(&GidLayerMaker::take, &layers));
    // The objects need only the layout, and where the doors are.
    const auto frame = std::make_shared<const TileGrid>(
        TileGrid{.layout = std::move(laid.grid.layout), .openings = std::move(laid.grid.openings)});
    for (const std::string& tile : laid.lacking) {
        if (std::ranges::count(lacking, tile) == 0) lacking.push_back(tile);
    }
    const auto layout_of = [&request, cells_of, grid = tiles::grid_settings_for(tileset, settings)](int index) {
        return tile_layout_of(request.shown, index, grid, cells_of(index));
    };
    const Rect area = frame->layout.tiles();
    const std::filesystem::path path = request.file_of(level);
    TiledMap head{.size = {area.w, area.h},
                  .tile_size = tileset.tile_size,
                  .tileset_source = path_from(path.parent_path(), tileset.path),
                  .tile_layers = std::move(layers).finish()};
    const auto write = [&request, level, frame, layout_of, head = std::move(head), writer](
                           const WriteProgress& progress, const ByteSink& sink) {
        TiledMap map = head;

        add_objects(map, request, level, {layout_of, frame.get()});
        writer(map, progress, sink);
    };
    return {path, write, {{area.w * tileset.tile_size.x, area.h * tileset.tile_size.y}}, level};
}

}  // namespace

FormatPlan plan_tileset_maps(const FormatRequest& request, MapWriter writer) {
    const TileSettings settings = tile_schema().read(request.dungeon.recipe.view);
    std::vector<PlannedFile> own_files;
    const tiles::Tileset tileset =
        settings.tileset.empty() ? own_tileset_beside(request.path, own_files) : tiles::read_tileset(settings.tileset);
    const std::string name = tileset.path.filename().string();
    FormatPlan plan;
    std::vector<std::string> lacking;
    for (const int level : tabletop::levels_to_lay_out(request, plan))
        plan.files.push_back(plan_level(request, level, tileset, settings, writer, lacking));
    if (plan.files.empty()) return plan;
    plan.files.insert(plan.files.end(), own_files.begin(), own_files.end());

    if (!lacking.empty()) plan.warnings.push_back(fmt::format("{} has no tile for {}.", name, listed(lacking)));
    const int used = tiles::grid_settings_for(tileset, settings).tiles_per_cell;
    if (used > std::max(settings.tiles_per_cell, 1))
        plan.remarks.push_back(
            fmt::format("A cell is {} tiles across, since {} can draw nothing thinner.", used, name));
    if (writer == write_tmx && ending_of(tileset.path) != ".tsx")
        plan.remarks.push_back(
            fmt::format("Unity reads a .tmx only with a .tsx. For it, save {} as one in Tiled.", name));
    return plan;
}

}  // namespace undercroft::tiled
