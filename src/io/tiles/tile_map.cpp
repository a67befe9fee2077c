#include "io/tiles/tile_map.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

#include "base/error.hpp"
#include "io/tiles/class_tiles.hpp"
#include "io/tiles/lay_things.hpp"
#include "io/tiles/materials.hpp"
#include "io/tiles/room_floors.hpp"
#include "model/terrain_plan.hpp"

namespace undercroft::tiles {
namespace {

/// How a material covers a tile. A neighbour that `continues` it has none, yet no edge is drawn towards it.
enum class Cover : uint8_t { none, continues, covered };

/// The neighbours of a 3 by 3 block's middle. Its bits go column by column from the north-west, so it slides by a
/// shift.
constexpr auto neighbours_in_block = [] {
    constexpr std::array clockwise_from_north{3, 6, 7, 8, 5, 2, 1, 0};
    std::array<WangMask, 512> masks{};
    for (size_t block = 0; block < masks.size(); ++block) {
        for (size_t place = 0; place < clockwise_from_north.size(); ++place)
            masks[block] |= (block >> clockwise_from_north[place] & 1U) << place;
    }
    return masks;
}();

TileGridSettings grid_settings_of(const Materials& materials, const TileSettings& settings) {
    const int thickness = materials.thickness();
    return {std::max(settings.tiles_per_cell, thickness), thickness, settings.even_tiles};
}

class GroundPainter {
public:
    GroundPainter(TileMapDraft& draft, const Materials& materials, const Level& level, std::stop_token stop)
        : draft_(draft), materials_(materials), level_(level), terrain_(level), stop_(std::move(stop)) {}

    void paint() {
        paint_floor();
        lay_room_floors(draft_, materials_, level_);
        for (const TerrainKind kind :
             {TerrainKind::water, TerrainKind::deep_water, TerrainKind::lava, TerrainKind::chasm, TerrainKind::ice,
              TerrainKind::rubble, TerrainKind::ledge, TerrainKind::dais, TerrainKind::steps}) {
            paint_terrain(kind, false);
            if (is_impassable(kind)) paint_terrain(kind, true);
        }
        if (has_patch(TerrainKind::bridge, false) && has_tiles(materials_.of(TerrainKind::bridge), "drawn as floor")) {
            paint_layer("bridge", materials_.of(TerrainKind::bridge), [](GridTile tile) {
                return tile.crossing == TileCrossing::bridge ? Cover::covered : Cover::none;
            });
        }
        if (has_tiles(materials_.wall, "left empty"))
            paint_layer("walls", materials_.wall,
                        [&](GridTile tile) { return materials_.is_wall(tile) ? Cover::covered : Cover::none; });
    }

private:
    bool has_tiles(const Material& material, const char* instead) {
        if (material.is_missing()) draft_.report(fmt::format("{} ({})", material.name, instead));
        return !material.is_missing();
    }

    bool has_patch(TerrainKind kind, bool of_locks) const {
        return std::ranges::any_of(level_.terrain, [&](const TerrainPatch& patch) {
            return patch.kind == kind && (patch.key && is_impassable(kind)) == of_locks;
        });
    }

    void paint_floor() {
        if (!has_tiles(materials_.floor, "left empty")) return;
        const auto cover_of = [&](GridTile tile) { return materials_.is_wall(tile) ? Cover::none : Cover::covered; };
        const std::optional<WangBrush>& walls = materials_.wall.brush;
        if (!walls || !walls->is_see_through()) return paint_layer("floor", materials_.floor, cover_of);
        // The floor shows through the walls' edges.
        draft_.start_layer("floor");
        const PaletteChoice floor(draft_, materials_.floor.plain);
        for_each_tile(cover_of, [&](Point at, Cover cover, WangMask neighbours) {
            if (cover == Cover::covered || neighbours != 0) floor.put(draft_, at);
        });
    }

    void paint_terrain(TerrainKind kind, bool of_locks) {
        const Material& material = materials_.of(kind);
        const bool lies_under_deep = kind == TerrainKind::water && !material.is_missing() &&
                                     !materials_.of(TerrainKind::deep_water).is_missing() &&
                                     has_patch(TerrainKind::deep_water, false);
        if (!has_patch(kind, of_locks) && !lies_under_deep) return;
        if (!has_tiles(material, is_impassable(kind) && !of_locks ? "drawn as wall" : "drawn as floor")) return;
        // The walls of a corner set have floor along their foot, where a shore must end.
        const std::optional<WangBrush>& walls = materials_.wall.brush;
        const bool meets_walls =
            material.brush && material.brush->is_see_through() && !(walls && walls->has_only_corners());
        const bool has_bridges = !materials_.of(TerrainKind::bridge).is_missing();
        const auto cover_of = [&](GridTile tile) {
            if (tile.kind == TileKind::wall) return meets_walls ? Cover::continues : Cover::none;
            // An engine would take its collision from under the bridge.
            if (tile.crossing == TileCrossing::bridge && is_impassable(kind))
                return has_bridges && tile.terrain == kind ? Cover::continues : Cover::none;
            if (lies_under_deep && tile.terrain == TerrainKind::deep_water) return Cover::covered;
            const bool is_lock = tile.crossing == TileCrossing::lock && is_impassable(kind);
            return tile.terrain == kind && is_lock == of_locks ? Cover::covered : Cover::none;
        };
        paint_layer(fmt::format("{}{}", of_locks ? "locked_" : "", material.name), material, cover_of);
    }

    /// Calls `visit(at, cover, neighbours)`. Beyond the map there is wall.
    template <class CoverOf, class Visit>
    [[gnu::flatten]] void for_each_tile(const CoverOf& cover_of, const Visit& visit) const {
        const Grid<GridTile>& tiles = draft_.grid().tiles;
        const Rect area = tiles.area();
        std::array<std::vector<Cover>, 3> rows;
        rows.fill(std::vector(area.w + 2, cover_of(GridTile())));
        for (int y = -1; y < area.h; ++y) {
            throw_if_stopped(stop_);
            std::rotate(rows.begin(), rows.begin() + 1, rows.end());
            const GridTile* next = y + 1 < area.h ? &tiles[{0, y + 1}] : nullptr;
            for (int x = 0; x < area.w; ++x) rows[2][x + 1] = cover_of(next ? next[x] : GridTile());
            if (y < 0) continue;
            const auto column = [north = rows[0].data(), here = rows[1].data(), south = rows[2].data()](int x) {
                return (north[x] != Cover::none ? 1U : 0U) | (here[x] != Cover::none ? 2U : 0U) |
                       (south[x] != Cover::none ? 4U : 0U);
            };
            unsigned block = column(0) << 3 | column(1) << 6;
            for (int x = 0; x < area.w; ++x) {
                block = block >> 3 | column(x + 2) << 6;
                visit(Point{x, y}, rows[1][x + 1], neighbours_in_block[block]);
            }
        }
    }

    template <class CoverOf>
    void paint_layer(std::string name, const Material& material, const CoverOf& cover_of) {
        draft_.start_layer(std::move(name));
        const bool has_facings = material.by_class && std::ranges::any_of(material.plain, [&](PlacedTile tile) {
                                     return draft_.tileset().tiles.at(tile.id).facing.has_value();
                                 });
        ClassPainter painter(draft_);
        std::vector<std::optional<PaletteChoice>> choices(whole_tile + 1);
        for_each_tile(cover_of, [&](Point at, Cover cover, WangMask neighbours) {
            if (cover != Cover::covered) return;
            if (has_facings) return paint_facing(painter, material, at);
            if (!choices[neighbours]) choices[neighbours].emplace(draft_, tiles_for(material, neighbours));
            choices[neighbours]->put(draft_, at);
        });
    }

    [[gnu::noinline]] void paint_facing(ClassPainter& painter, const Material& material, Point at) const {
        painter.paint({{material.name}, cell_rect(at), terrain_.at(draft_.grid().layout.cell_at(at)).facing});
    }

    [[gnu::noinline]] const std::vector<PlacedTile>& tiles_for(const Material& material, WangMask neighbours) {
        if (!material.brush) return material.plain;
        const WangBrush& brush = *material.brush;
        const WangMask shape = brush.shape_for(neighbours);
        if (shape == 0 && !material.plain.empty()) return material.plain;
        if (!brush.tiles_for(shape).empty()) return brush.tiles_for(shape);
        if (shape == 0 && !brush.whole_tiles().empty()) {
            draft_.report(fmt::format("a lone {0}, of the class {0} (drawn as a whole one)", material.name));
            return brush.whole_tiles();
        }
        const WangMask nearest = brush.nearest_to(shape);
        draft_.report(
            fmt::format("{} at {} (drawn as {})", material.name, describe_shape(shape), describe_shape(nearest)));
        return brush.tiles_for(nearest);
    }

    TileMapDraft& draft_;
    const Materials& materials_;
    const Level& level_;
    TerrainPlan terrain_;
    std::stop_token stop_;
};

}  // namespace

TileGridSettings grid_settings_for(const Tileset& tileset, const TileSettings& settings) {
    return grid_settings_of(Materials(TileNames(tileset, settings.tile_names)), settings);
}

TileMap tile_map_of(const Dungeon& dungeon, int level, const Tileset& tileset, const TileSettings& settings, Rect cells,
                    const std::stop_token& stop, const LayerWatcher& watcher) {
    const TileNames names(tileset, settings.tile_names);
    const Materials materials(names);
    TileMapDraft draft(tile_grid_of(dungeon, level, grid_settings_of(materials, settings), cells), names,
                       Random(dungeon.recipe.seed, "tiles").fork(dungeon.recipe_level(level)), watcher);
    GroundPainter(draft, materials, dungeon.level(level), stop).paint();
    const Material& wall = materials.wall;
    lay_things(draft, dungeon, level, TileChoice(tileset, wall.brush ? wall.brush->whole_tiles() : wall.plain));
    return std::move(draft).finish();
}

}  // namespace undercroft::tiles
