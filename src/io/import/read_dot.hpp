#pragma once

#include <string>
#include <vector>

#include "model/room_graph.hpp"

namespace undercroft {

struct TitledRoomGraph {
    RoomGraph graph;
    std::string title;
};

/// Reads a UTF-8 text as docs/dot.md describes. An Error is a clause that names the line, the node or the edge.
TitledRoomGraph read_dot(std::string_view text, std::vector<std::string>& warnings);

}  // namespace undercroft
