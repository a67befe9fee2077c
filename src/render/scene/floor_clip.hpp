#pragma once

#include <optional>

#include "analysis/level_geometry.hpp"

namespace undercroft {

/// Keeps short marks on the true floor.
class FloorClip {
public:
    explicit FloorClip(const LevelGeometry& geometry) : plan_(geometry.plan()), outlines_(geometry.outlines()) {}

    /// Whether all of the cell is one room's floor.
    bool is_whole(Point cell) const {
        const FloorCell floor = plan_.cell(cell);
        return floor.room != FloorPlan::rock && floor.cut == CellCut::whole && !outlines_.is_crossed(cell);
    }

    bool holds(Vec place) const { return outlines_.room_at(place) != FloorPlan::rock; }

    bool holds_disc(Vec centre, double radius) const {
        for (const Point corner : Rect{0, 0, 2, 2}) {
            if (!holds(centre + vec(corner * 2 - Point{1, 1}) * (radius * 0.8))) return false;
        }
        return true;
    }

    /// Calls `visit(part, room)` with each part of a line, no longer than a cell, that lies on floor.
    template <class Visit>
    void for_each_part(Segment line, const Visit& visit) const {
        if (is_whole(cell_at(line.from)) && is_whole(cell_at(line.to)))
            return visit(line, plan_.room_at(cell_at(line.from)));
        outlines_.for_each_part_on_floor(line, visit);
    }

    /// How far one gets from a place on the floor, or at its edge, towards another before meeting a wall.
    Vec reach(Vec from, Vec to) const {
        const Vec start = from + (to - from) * 0.02;
        const Point first = cell_at(start);
        const Point last = cell_at(to);
        if (is_whole(first) && is_whole(last) && plan_.room_at(first) == plan_.room_at(last)) return to;
        Vec reached = start;
        std::optional<RoomId> room;
        outlines_.for_each_part_on_floor({start, to}, [&](Segment part, RoomId next) {
            if ((part.from - reached).length() > 1e-9 || (room && next != room && !is_in_opening(reached))) return;
            reached = part.to;
            room = next;
        });
        return reached;
    }

    /// Whether a place lies on a side of a cell that is open.
    bool is_in_opening(Vec place) const {
        constexpr double near = 1e-6;
        const Point cell = cell_at(place + Vec{near, near});
        return (place.y - cell.y < near && plan_.has_opening({cell, Side::north})) ||
               (place.x - cell.x < near && plan_.has_opening({cell, Side::west}));
    }

private:
    const FloorPlan& plan_;
    const OutlineIndex& outlines_;
};

/// From a wall straight towards its floor, or its `floor_after` if it has two. Its length is 1.
inline Vec towards_floor(const WallLine& wall) {
    const Vec run = wall.to - wall.from;
    return run.turned() * ((wall.floor_after == (run.y == 0) ? 1 : -1) / run.length());
}

}  // namespace undercroft
