#pragma once

#include <span>
#include <string>

#include "model/floor_plan.hpp"

namespace undercroft {

/// How a room's outline disagrees with its cells, as in "has an outline that…". Empty if it agrees.
/// `opening_ends` are the grid corners at which its openings end.
std::string outline_complaint(const Room& room, RoomId id, const FloorPlan& plan, std::span<const Point> opening_ends);

}  // namespace undercroft
