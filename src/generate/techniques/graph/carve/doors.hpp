#pragma once

#include "generate/layout/carve/level_carver.hpp"
#include "generate/techniques/graph/quest/graph_quest.hpp"

namespace undercroft::graph {

/// Makes the plain openings at the two ends of a connector what the graph's door asks for. `near` is in that node's
/// room.
void fit_door(const GraphQuest& quest, int door, NodeId near, const layout::ConnectorDoors& ends);

/// The same for the first flight on the way from a door's `from`.
void fit_stairs(const GraphQuest& quest, int door, Stairs& stairs);

}  // namespace undercroft::graph
