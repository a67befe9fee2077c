#pragma once

#include "model/level.hpp"

namespace undercroft {

/// The deep water, lava and chasms that no bridge covers, and that are no part of a lock.
std::vector<Point> impassable_cells(const Level& level);

}  // namespace undercroft
