#include "generate/templates/template_floor.hpp"

#include "geometry/directions.hpp"
#include "geometry/flood_fill.hpp"
#include "model/floor_plan.hpp"
#include "model/room_cells.hpp"
#include "model/terrain_plan.hpp"

namespace undercroft {

Grid<uint8_t> standable_cells(const Level& plan) {
    Grid<uint8_t> standable(plan.floor_bounds());
    for (const Room& room : plan.rooms) fill_room(standable, room, uint8_t{1});
    const TerrainPlan terrain(plan);
    for (const Point at : intersection(terrain.area(), standable.area())) {
        if (!terrain.at(at).is_passable()) standable[at] = 0;
    }
    for (const Feature& feature : plan.features) {
        if (feature.is_obstacle()) standable.fill(feature.rect(), 0);
    }
    return standable;
}

Grid<uint8_t> cells_reached_from(const Level& plan, Point first) {
    const Grid<uint8_t> standable = standable_cells(plan);
    const FloorPlan floor(plan);
    Grid<uint8_t> reached(standable.area());
    if (!standable.at(first)) return reached;
    reached[first] = 1;
    std::vector<Point> cells{first};
    flood_fill(cells, [&](Point at, Side heading) {
        const Edge back{at, opposite(heading)};
        const bool joins = floor.room_along(back) != FloorPlan::rock &&
                           (floor.room_along(back) == floor.room_beyond(back) || floor.has_opening(back));
        if (!joins || !standable.at(at) || reached[at]) return false;
        reached[at] = 1;
        return true;
    });
    return reached;
}

std::vector<Edge> outermost_edges(const Level& plan) {
    const FloorPlan floor(plan);
    std::vector<Edge> edges;
    for (const Side side : all_sides) {
        for (const Point at : beyond(plan.floor_bounds(), side).moved(step(opposite(side)))) {
            if (floor.room_at(at) != FloorPlan::rock && floor.cut_at(at) == CellCut::whole) edges.push_back({at, side});
        }
    }
    return edges;
}

std::vector<Edge> door_places(const Level& plan, Point first) {
    const Grid<uint8_t> reached = cells_reached_from(plan, first);
    std::vector<Edge> places = outermost_edges(plan);
    std::erase_if(places, [&](Edge edge) { return !reached[edge.cell]; });
    return places;
}

bool share_an_end(Edge a, Edge b) {
    const auto is_end_of_b = [&](Point end) { return end == b.start() || end == b.start() + along(b.side); };
    return is_end_of_b(a.start()) || is_end_of_b(a.start() + along(a.side));
}

std::vector<Point> clear_cells_of(const RoomTemplate& design) {
    const Level& plan = design.plan;
    Grid<uint8_t> clear = cells_reached_from(plan, design.doors.front().edge.cell);
    for (const Feature& feature : plan.features) clear.fill(feature.rect(), 0);
    for (const TemplateDoor& door : design.doors) clear[door.edge.cell] = 0;
    for (const Opening& opening : plan.openings) clear.fill(opening.cells(), 0);
    for (const TerrainPatch& patch : plan.terrain) {
        if (patch.kind != TerrainKind::bridge && patch.kind != TerrainKind::steps) continue;
        for (const Rect rect : patch.rects) clear.fill(rect, 0);
    }
    for (const Room& room : plan.rooms) {
        for (const HalfCell& half : room.halves) clear[half.at] = 0;
    }
    std::vector<Point> cells;
    for (const Point at : clear.area()) {
        if (clear[at]) cells.push_back(at);
    }
    std::ranges::stable_sort(cells, {}, [&](Point at) {
        return squared_length(at * 2 - Point{plan.width - 1, plan.height - 1});
    });
    return cells;
}

}  // namespace undercroft
