#pragma once

#include <span>
#include <vector>

#include "base/random.hpp"
#include "generate/techniques/graph/levels/crossings.hpp"

namespace undercroft::graph {

inline constexpr int most_stairs_in_a_room = 100;

/// What each node's room is to be, and which template it is built to. A UsageError names a node for which there is
/// none.
std::vector<layout::RoomWish> wishes_of(const GraphQuest& quest, const std::vector<DoorRoute>& routes,
                                        std::span<const RoomTemplate> templates, Random random);

}  // namespace undercroft::graph
