#include "generate/templates/plan_terrain.hpp"

#include "generate/templates/marks.hpp"

namespace undercroft {
namespace {

bool needs_facing(const TerrainCell& cell) {
    return !cell.facing && (cell.bridged || cell.kind == TerrainKind::steps);
}

Side natural_facing(const TerrainPlan& terrain, const FloorPlan& floor, Point cell) {
    const TerrainCell own = terrain.at(cell);
    const auto end_towards = [&](Side side) {
        Point at = cell;
        while (terrain.at(at) == own) at += step(side);
        return at;
    };
    const auto is_bank = [&](Point at) { return floor.room_at(at) != FloorPlan::rock && terrain.at(at).is_passable(); };
    const auto suits = [&](Side side) {
        const std::optional<TerrainKind> ahead = terrain.at(end_towards(side)).kind;
        if (!own.bridged) return ahead == TerrainKind::ledge || ahead == TerrainKind::dais;
        return ahead != own.kind && is_bank(end_towards(side)) && is_bank(end_towards(opposite(side)));
    };
    const auto side = std::ranges::find_if(all_sides, suits);
    return side == all_sides.end() ? Side::north : *side;
}

}  // namespace

TerrainPlan terrain_of_marks(const Field& entry, const Level& floor, const std::map<char, LegendTerrain>& legend,
                             const Grid<char>& plan, const Grid<char>& ground) {
    const FloorPlan cells(floor);
    TerrainPlan typed(floor, plan.area());
    for (const Point at : united(plan.area(), ground.area())) {
        const char below = ground.at(at, rock_mark);
        if (below != rock_mark && !legend.contains(below))
            fail_at_mark(entry["ground"], at, "a mark", "that is not in 'terrain'; add it there, or type a space");
        const auto mark = legend.find(below == rock_mark ? plan.at(at, rock_mark) : below);
        if (mark == legend.end() || cells.room_at(at) == FloorPlan::rock) continue;
        const auto& [kind, over, facing] = mark->second;
        const bool is_bridge = kind == TerrainKind::bridge;
        typed[at] = {.kind = is_bridge ? over : std::optional(kind), .bridged = is_bridge, .facing = facing};
    }
    TerrainPlan terrain = typed;
    for (const Point at : typed.area()) {
        if (needs_facing(typed[at])) terrain[at].facing = natural_facing(typed, cells, at);
    }
    return terrain;
}

}  // namespace undercroft
