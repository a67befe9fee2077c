#pragma once

#include <string>

#include "charts/graph/room_graph_chart.hpp"

namespace undercroft::sandbox::graph_tool {

/// Its name, or else "Node 12" or its id.
std::string title_of(const GraphRoom& room);

/// One line that explains the signs drawn for it.
std::string describe_part(const RoomGraphChart& chart, GraphPart part);

/// "Secret door, needs boss key, one way"
std::string describe_door(const GraphDoor& door);

}  // namespace undercroft::sandbox::graph_tool
