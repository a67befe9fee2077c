#pragma once

#include <functional>
#include <string>
#include <vector>

#include "model/recording.hpp"

namespace undercroft::layout {

/// Adds the steps of a level's rooms taking their places, in this order. A room that has no place yet is in each
/// step's level with no floor, so that rooms keep their numbers. `caption` is given an index into `order`.
void record_placements(Recording& recording, const Level& level, const std::vector<RoomId>& order,
                       const std::function<std::string(int)>& caption);

}  // namespace undercroft::layout
