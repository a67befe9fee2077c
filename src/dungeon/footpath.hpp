#pragma once

#include "dungeon/floor_plan.hpp"
#include "dungeon/links.hpp"

namespace undercroft {

/// The cell on each side of a way.
struct Threshold {
    Point near;
    Point far;
};

/// As it is crossed out of this room.
Threshold threshold_of(const Dungeon& dungeon, RoomRef from, const Way& way);

/// A floor cell in the middle of a room.
Point middle_of(const Room& room);

/// Finds walks across the rooms of one level.
class Footpaths {
public:
    explicit Footpaths(const Level& level) : plan_(level), onward_(plan_.area()) {}

    /// Extends a walk by the fewest steps that take it to another cell of the room that it is in.
    /// It jumps there if the floor does not connect the two.
    void extend(std::vector<Point>& walk, Point to);

private:
    bool can_step(Point from, Side side) const;
    bool extend_with_one_turn(std::vector<Point>& walk, Point to, bool across_first) const;

    FloorPlan plan_;
    /// During a search, 1 + the side by which to leave each cell that it has reached. 0 at other times.
    Grid<uint8_t> onward_;
};

}  // namespace undercroft
