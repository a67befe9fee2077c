#pragma once

#include "model/floor_plan.hpp"

namespace undercroft {

/// A straight run of wall between two grid corners. It runs east, or south, or on a diagonal from its north end.
struct Wall {
    Point from;
    Point to;
    /// Whether floor lies on its north (for a north-south or diagonal wall, west) side, and on its other side.
    bool floor_before = false;
    bool floor_after = false;

    bool operator==(const Wall&) const = default;
    bool diagonal() const { return from.x != to.x && from.y != to.y; }
};

/// The walls of the cells within an area, merged into long runs, with a gap at every opening.
std::vector<Wall> walls_of(const FloorPlan& plan, Rect area);

}  // namespace undercroft
