#include "model/terrain_plan.hpp"

#include <algorithm>

#include "geometry/as_rects.hpp"

namespace undercroft {
namespace {

/// One patch for each kind and facing. Bridges come last, since they lie over the rest.
[[gnu::flatten]] std::vector<TerrainPatch> patches_of(const SparseGrid<TerrainCell>& cells) {
    constexpr size_t facings = all_sides.size() + 1;
    std::array<std::vector<Point>, names_of(TerrainKind{}).size() * facings> groups;
    const auto add = [&](TerrainKind kind, std::optional<Side> facing, Point at) {
        groups[static_cast<size_t>(kind) * facings + (facing ? static_cast<size_t>(*facing) + 1 : 0)].push_back(at);
    };
    for (const Point at : cells.area()) {
        const TerrainCell cell = cells.at(at);
        if (cell.kind && !cell.is_lock) add(*cell.kind, cell.bridged ? std::nullopt : cell.facing, at);
        if (cell.bridged) add(TerrainKind::bridge, cell.facing, at);
    }
    std::vector<TerrainPatch> patches;
    for (size_t i = 0; i < groups.size(); ++i) {
        if (groups[i].empty()) continue;
        patches.push_back({static_cast<TerrainKind>(i / facings), as_rects(std::move(groups[i]))});
        if (i % facings > 0) patches.back().facing = all_sides[i % facings - 1];
    }
    std::stable_partition(patches.begin(), patches.end(),
                          [](const TerrainPatch& patch) { return patch.kind != TerrainKind::bridge; });
    return patches;
}

}  // namespace

TerrainPlan::TerrainPlan(const Level& level) : TerrainPlan(level, terrain_bounds(level)) {}

TerrainPlan::TerrainPlan(const Level& level, Rect area) : cells_(area, [&] { return floor_cells_in(level, area); }) {
    for (const TerrainPatch& patch : level.terrain) {
        for (const Rect rect : patch.rects) {
            for (const Point at : intersection(rect, area)) {
                TerrainCell& cell = cells_[at];
                if (patch.facing) cell.facing = patch.facing;
                if (patch.kind == TerrainKind::bridge) {
                    cell.bridged = true;
                } else if (cell.is_lock || !cell.is_hazard()) {
                    cell.kind = patch.kind;
                    cell.is_lock = patch.key.has_value();
                }
            }
        }
    }
}

void TerrainPlan::store_in(Level& level) const {
    std::erase_if(level.terrain, [](const TerrainPatch& patch) { return !patch.key; });
    std::vector<TerrainPatch> patches = patches_of(cells_);
    level.terrain.insert(level.terrain.begin(), std::move_iterator(patches.begin()), std::move_iterator(patches.end()));
}

Rect terrain_bounds(const Level& level) {
    Rect all;
    for (const TerrainPatch& patch : level.terrain) {
        for (const Rect rect : patch.rects) all = united(all, rect);
    }
    return all;
}

std::vector<TerrainPatch> terrain_on(const Level& level, const FloorPlan& floor) {
    std::vector<TerrainPatch> kept;
    for (const TerrainPatch& patch : level.terrain) {
        std::vector<Point> cells;
        for (const Rect rect : patch.rects) {
            for (const Point at : intersection(rect, floor.area())) {
                if (floor.room_at(at) != FloorPlan::rock) cells.push_back(at);
            }
        }
        std::ranges::sort(cells, {}, [](Point at) { return std::pair(at.y, at.x); });
        cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
        if (!cells.empty()) kept.push_back({patch.kind, as_rects(std::move(cells)), patch.key, patch.facing});
    }
    return kept;
}

}  // namespace undercroft
