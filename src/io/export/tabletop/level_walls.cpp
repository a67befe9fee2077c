#include "io/export/tabletop/level_walls.hpp"

#include <algorithm>
#include <map>
#include <numbers>
#include <set>
#include <utility>

#include "io/export/tabletop/tabletop.hpp"
#include "model/terrain_plan.hpp"
#include "render/styles/make_scene.hpp"
#include "render/styles/terrain/borders.hpp"

namespace undercroft::tabletop {
namespace {

bool breaks_wall(const Opening& opening) {
    return is_gap(opening) || is_window(opening);
}

/// A recess in the rock behind a door that leads nowhere. Without it, whoever opened the door would see the backs of
/// hidden rooms.
Polyline recess_behind(const WallGap& gap) {
    constexpr double depth = 0.4;
    const bool rock_on_right = gap.floor_after != (gap.from.y == gap.to.y);
    const Vec back = unit_vector(gap.to - gap.from).turned() * (rock_on_right ? depth : -depth);
    return {gap.from, gap.from + back, gap.to + back, gap.to};
}

LevelWalls room_walls_of(const LevelGeometry& geometry) {
    LevelWalls found{.walls = wall_lines_of(geometry)};
    for (const WallGap& gap : geometry.gaps()) {
        found.openings.push_back({gap, gap.opening});
        // Round a world's building is the open air.
        if (gap.floor_before != gap.floor_after && !geometry.level().region_lattice())
            found.walls.push_back(recess_behind(gap));
    }
    return found;
}

/// Open country is drawn with bent coasts and frontiers, and its walls must follow those. A pass takes the middle.
LevelWalls frontiers_of(const WorldScene& world, const Level& level) {
    std::map<std::pair<Point, Side>, const Opening*> passes;
    for (const Opening& opening : level.openings) {
        if (opening.width() == 0 || !breaks_wall(opening)) continue;
        const Edge edge = opening.edge(0);
        passes[{world.lattice.slot_at(edge.cell), edge.side}] = &opening;
    }
    const terrain::CountryBorders borders(world);
    LevelWalls found;
    const auto add_wall = [&](auto first, auto last) {
        if (last - first < 2) return;
        const bool continues = !found.walls.empty() && found.walls.back().back() == *first;
        Polyline& wall = continues ? found.walls.back() : found.walls.emplace_back();
        wall.insert(wall.end(), first + continues, last);
    };
    for (const Side side : {Side::north, Side::west}) {
        const Rect slots = world.lattice.slots().grown(1);
        // Along the border, so that one piece follows on from the last.
        for (const Point turn : side == Side::north ? slots : Rect{slots.y, slots.x, slots.h, slots.w}) {
            const Point slot = side == Side::north ? turn : Point{turn.y, turn.x};
            if (!borders.is_border(slot, side)) continue;
            const Polyline line = borders.edge(slot, side);
            const auto pass = passes.find({slot, side});
            if (pass == passes.end()) {
                add_wall(line.begin(), line.end());
                continue;
            }
            const auto from = line.begin() + (std::ssize(line) - 2) / 2;
            const auto to = line.begin() + (std::ssize(line) + 1) / 2;
            add_wall(line.begin(), from + 1);
            add_wall(to, line.end());
            found.openings.push_back({{*from, *to}, pass->second});
        }
    }
    return found;
}

std::vector<Polyline> pillars_of(const Level& level) {
    constexpr int sides = 8;
    std::vector<Polyline> outlines;
    for (const Feature& feature : level.features) {
        if (!feature.kind->blocks_sight || level.lattice) continue;
        const double radius = 0.3 * std::min(feature.size.x, feature.size.y);
        Polyline& outline = outlines.emplace_back();
        for (int i = 0; i <= sides; ++i)
            outline.push_back(feature.centre() + heading(2 * std::numbers::pi * (i % sides) / sides) * radius);
    }
    return outlines;
}

/// Tokens step from cell to cell, so these keep to the cells' edges and not to the painted shore.
std::vector<Polyline> hazard_edges_of(const LevelGeometry& geometry) {
    const FloorPlan& plan = geometry.plan();
    const TerrainPlan terrain(geometry.level());
    std::vector<Segment> edges;
    for (const Point cell : terrain.area()) {
        if (terrain.at(cell).is_passable()) continue;
        for (const Side side : all_sides) {
            const Edge edge{cell, side};
            const RoomId room = plan.room_along(edge);
            const RoomId beyond = plan.room_beyond(edge);
            if (room == FloorPlan::rock || beyond == FloorPlan::rock || (room != beyond && !plan.has_opening(edge)))
                continue;
            if (terrain.at(cell + step(side)).is_passable())
                edges.push_back({vec(edge.start()), vec(edge.start() + along(side))});
        }
    }
    return chain_segments(edges);
}

void mark_hidden_doors(std::vector<WallOpening>& openings, const Level& pictured) {
    std::set<std::pair<Point, Point>> drawn;
    for (const Opening& opening : pictured.openings) drawn.emplace(opening.from, opening.to);
    for (auto& [line, opening, is_hidden] : openings)
        is_hidden = opening->kind == OpeningKind::secret && !drawn.contains({opening->from, opening->to});
}

}  // namespace

bool is_window(const Opening& opening) {
    return opening.kind == OpeningKind::grate && opening.other;
}

bool blocks_sight(const Opening& opening) {
    const Barrier barrier = opening.barrier;
    return !is_window(opening) && (barrier == Barrier::door || barrier == Barrier::boss_door ||
                                   barrier == Barrier::cave_in || barrier == Barrier::webs || !opening.other);
}

LevelWalls level_walls_of(const FormatRequest& request, const Dungeon& pictured, int index, int pixels_per_cell) {
    const Level& level = request.shown.level(index);
    const LevelGeometry geometry(level, breaks_wall);
    const Scene scene = make_scene(pictured, index, pictured.recipe.view, {.pixels_per_cell = 1.0 * pixels_per_cell});
    const auto country = level.view == Projection::plan ? world_scene_of(scene) : std::nullopt;
    LevelWalls found = country ? frontiers_of(*country, level) : room_walls_of(geometry);
    mark_hidden_doors(found.openings, pictured.level(index));
    found.pillars = pillars_of(level);
    found.hazard_edges = hazard_edges_of(geometry);
    found.lights = lights_of(pictured, index);
    return found;
}

}  // namespace undercroft::tabletop
