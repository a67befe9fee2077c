#include "analysis/check_outline.hpp"

#include <fmt/core.h>

namespace undercroft {
namespace {

constexpr double outline_tolerance = 0.05;

bool is_near_floor(Vec place, RoomId id, const FloorPlan& plan) {
    if (plan.room_at(cell_at(place)) == id) return true;
    constexpr Vec reach{1.01, 1.01};
    for (const Point cell : united(cell_rect(cell_at(place - reach)), cell_rect(cell_at(place + reach)))) {
        if (plan.room_at(cell) == id) return true;
    }
    return false;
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
    constexpr uint8_t has_corner = 2;
    const Rect around = room.bounds().grown(1);
    Grid<uint8_t> cells = cells_inside(room.outline, around);
    for (const Ring& ring : room.outline) {
        for (const Vec corner : ring) {
            if (!is_near_floor(corner, id, plan))
                return fmt::format("has an outline that strays more than a cell from its floor, at {:.1f},{:.1f}",
                                   corner.x, corner.y);
            if (const Point at = cell_at(corner); vec(at) == corner && around.contains(at)) cells[at] |= has_corner;
        }
    }
    for (const Point at : around) {
        const FloorCell floor = plan.cell(at);
        if (floor.cut == CellCut::whole && ((cells[at] & 1U) != 0) != (floor.room == id))
            return fmt::format("has an outline that disagrees with its cells at {},{}", at.x, at.y);
    }
    for (const Point end : opening_ends) {
        if ((cells.at(end) & has_corner) == 0 && !passes_through(room.outline, vec(end)))
            return fmt::format("has an outline that misses the end of its opening at {},{}", end.x, end.y);
    }
    return {};
}

}  // namespace undercroft
