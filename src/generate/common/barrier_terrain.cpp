#include "generate/common/barrier_terrain.hpp"

#include <algorithm>

#include "model/terrain_plan.hpp"

namespace undercroft {
namespace {

std::optional<TerrainKind> terrain_of(const Opening& opening) {
    if (!opening.key || !opening.other || opening.width() == 0) return std::nullopt;
    switch (opening.barrier) {
    case Barrier::cave_in: return TerrainKind::rubble;
    case Barrier::chasm: return TerrainKind::chasm;
    case Barrier::flood: return TerrainKind::deep_water;
    default: return std::nullopt;
    }
}

Rect cells_behind(const Level& level, const Opening& opening) {
    constexpr int longest = 3;
    const RoomId room = level.rooms[opening.room].kind == RoomKind::corridor ? opening.room : *opening.other;
    const FloorPlan plan(level, opening.cells().grown(longest), nullptr);
    const auto sill = [&](int i) {
        return plan.room_along(opening.edge(i)) == room ? opening.edge(i) : opening.edge(i).flipped();
    };
    const Side inward = opposite(sill(0).side);
    Rect cells = united(cell_rect(sill(0).cell), cell_rect(sill(opening.width() - 1).cell));
    for (int length = 1; length < longest && level.rooms[room].kind == RoomKind::corridor; ++length) {
        const Rect next = beyond(cells, inward);
        const auto stands_there = [&](const Feature& feature) { return feature.rect().overlaps(next); };
        if (plan.room_under(next) != room || std::ranges::any_of(level.features, stands_there)) break;
        cells = united(cells, next);
    }
    return cells;
}

}  // namespace

void lay_barrier_terrain(Level& level) {
    std::erase_if(level.terrain, [](const TerrainPatch& patch) { return patch.key.has_value(); });
    const bool has_other_terrain = !level.terrain.empty();
    const size_t first = level.terrain.size();
    for (const Opening& opening : level.openings) {
        if (const auto kind = terrain_of(opening))
            level.terrain.push_back({*kind, {cells_behind(level, opening)}, opening.key});
    }
    if (!has_other_terrain || level.terrain.size() == first) return;
    TerrainPlan terrain(level);
    for (const TerrainPatch& lock : std::span(level.terrain).subspan(first)) {
        for (const Point cell : lock.rects.front()) terrain[cell] = {};
    }
    terrain.store_in(level);
}

}  // namespace undercroft
