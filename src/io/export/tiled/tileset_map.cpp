#include "io/export/tiled/tileset_map.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <memory>
#include <utility>

#include "base/wording.hpp"
#include "io/export/tabletop/tabletop.hpp"
#include "io/export/tiled/object_layers.hpp"
#include "io/png/png.hpp"
#include "io/tiles/own/own_tileset.hpp"
#include "io/tiles/tile_map.hpp"
#include "io/tiles/tileset_file.hpp"

namespace undercroft::tiled {
namespace {

/// Every engine reads plain numbers, so only a map too large for those is packed.
constexpr int64_t most_unpacked_tiles = 1'000'000;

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

uint32_t gid_of(tiles::PlacedTile tile) {
    return static_cast<uint32_t>(tile.id + 1) | (tile.flip_across ? 0x8000'0000U : 0) |
           (tile.flip_down ? 0x4000'0000U : 0) | (tile.swap_axes ? 0x2000'0000U : 0);
}

/// They read from `laid`.
std::vector<GidLayer> gid_layers_of(const tiles::TileMap& laid) {
    std::vector<uint32_t> gids{0};
    for (const tiles::PlacedTile tile : laid.palette) gids.push_back(gid_of(tile));
    std::vector<GidLayer> layers;
    for (const tiles::TileLayer& layer : laid.layers) {
        const auto read_row = [&layer, gids](int y, std::span<uint32_t> row) {
            const std::span entries(&layer.tiles[{0, y}], row.size());
            std::ranges::transform(entries, row.begin(), [&](uint16_t entry) { return gids[entry]; });
        };
        layers.push_back({layer.name, read_row});
    }
    return layers;
}

PlannedFile plan_level(const FormatRequest& request, int level, const tiles::Tileset& tileset,
                       const TileSettings& settings, MapWriter writer, std::vector<std::string>& lacking) {
    const auto cells_of = [&request](int index) { return tabletop::exported_cells(request.shown.level(index)); };
    const auto laid = std::make_shared<const tiles::TileMap>(
        tiles::tile_map_of(request.shown, level, tileset, settings, cells_of(level)));
    lacking.insert(lacking.end(), laid->lacking.begin(), laid->lacking.end());
    const auto layout_of = [&request, cells_of, grid = tiles::grid_settings_for(tileset, settings)](int index) {
        return tile_layout_of(request.shown, index, grid, cells_of(index));
    };
    const Rect area = laid->grid.tiles.area();
    const std::filesystem::path path = request.file_of(level);
    const TiledMap head{.size = {area.w, area.h},
                        .tile_size = tileset.tile_size,
                        .tileset_source = path_from(path.parent_path(), tileset.path),
                        .packed = area.area() > most_unpacked_tiles};
    const auto write = [&request, level, laid, layout_of, head, writer](const WriteProgress& progress,
                                                                        const ByteSink& sink) {
        TiledMap map = head;
        map.tile_layers = gid_layers_of(*laid);
        add_objects(map, request, level, {layout_of, &laid->grid});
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
    std::ranges::sort(lacking);
    lacking.erase(std::unique(lacking.begin(), lacking.end()), lacking.end());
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
