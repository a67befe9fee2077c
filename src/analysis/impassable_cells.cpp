#include "analysis/impassable_cells.hpp"

#include "model/terrain_plan.hpp"

namespace undercroft {

[[gnu::flatten]] std::vector<Point> impassable_cells(const Level& level) {
    std::vector<Point> cells;
    Rect area;
    for (const TerrainPatch& patch : level.terrain) {
        if (!is_impassable(patch.kind) || patch.key) continue;
        for (const Rect rect : patch.rects) {
            area = united(area, rect);
            for (const Point at : rect) cells.push_back(at);
        }
    }
    if (std::ranges::count(level.terrain, TerrainKind::bridge, &TerrainPatch::kind) == 0) return cells;
    const TerrainPlan terrain(level, area);
    std::erase_if(cells, [&](Point at) { return terrain.at(at).is_passable(); });
    return cells;
}

}  // namespace undercroft
