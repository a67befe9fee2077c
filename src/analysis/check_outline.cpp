#include "analysis/check_outline.hpp"

#include <fmt/core.h>

namespace undercroft {
namespace {

constexpr double outline_tolerance = 0.05;
constexpr uint8_t has_corner = 2;

bool is_near_floor(Vec place, RoomId id, const FloorPlan& plan) {
    // Nearly every corner lies by a corner of the room's cells.
    const Point nearest = cell_at(place + Vec{0.5, 0.5});
    const auto is_own = [&](int x, int y) { return plan.room_at(nearest - Point{x, y}) == id; };
    if ((int{is_own(0, 0)} | int{is_own(1, 0)} | int{is_own(0, 1)} | int{is_own(1, 1)}) != 0) return true;
    constexpr Vec reach{1.01, 1.01};
    for (const Point cell : united(cell_rect(cell_at(place - reach)), cell_rect(cell_at(place + reach)))) {
        if (plan.room_at(cell) == id) return true;
    }
    return false;
}

[[gnu::flatten]] std::optional<Point> first_disagreement(const Grid<uint8_t>& inside, RoomId id,
                                                         const FloorPlan& plan) {
    const uint8_t* is_inside = inside.cells().data();
    for (const Point at : inside.area()) {
        const FloorCell floor = plan.cell(at);
        if ((*is_inside++ != 0) != (floor.room == id) && floor.cut == CellCut::whole) return at;
    }
    return std::nullopt;
}

/// It also marks each corner that is one of the grid's with `has_corner`.
[[gnu::flatten]] std::optional<Vec> first_stray_corner(const std::vector<Ring>& outline, RoomId id,
                                                       const FloorPlan& plan, Grid<uint8_t>& marks) {
    for (const Ring& ring : outline) {
        for (const Vec corner : ring) {
            if (!is_near_floor(corner, id, plan)) return corner;
            if (const Point at = cell_at(corner); vec(at) == corner && marks.contains(at)) marks[at] |= has_corner;
        }
    }
    return std::nullopt;
}

bool passes_through(const std::vector<Ring>& outline, Vec place) {
    bool found = false;
    for_each_side(outline, [&](Segment side) { found = found || side.distance_to(place) < outline_tolerance; });
    return found;
}

}  // namespace

std::string outline_complaint(const Room& room, RoomId id, const FloorPlan& plan, std::span<const Point> opening_ends) {
    if (room.outline.empty())
        return room.shape ? fmt::format("has the shape {} but no outline", name_of(*room.shape)) : "";
    Grid<uint8_t> cells = cells_inside(room.outline, room.bounds().grown(1));
    if (const auto cell = first_disagreement(cells, id, plan))
        return fmt::format("has an outline that disagrees with its cells at {},{}", cell->x, cell->y);
    if (const auto corner = first_stray_corner(room.outline, id, plan, cells))
        return fmt::format("has an outline that strays more than a cell from its floor, at {:.1f},{:.1f}", corner->x,
                           corner->y);
    for (const Point end : opening_ends) {
        if ((cells.at(end) & has_corner) == 0 && !passes_through(room.outline, vec(end)))
            return fmt::format("has an outline that misses the end of its opening at {},{}", end.x, end.y);
    }
    return {};
}

}  // namespace undercroft
