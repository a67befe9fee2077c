#pragma once

#include "generate/techniques/graph/quest/graph_quest.hpp"

namespace undercroft::graph {

/// The graph as a mission's paths, for the overlays and the lab: the shortest way to the goal, and then the longest run
/// of rooms that leaves what is listed so far, again and again. `rooms` gives each node's room.
std::vector<Path> paths_of(const GraphQuest& quest, const std::vector<RoomRef>& rooms);

}  // namespace undercroft::graph
