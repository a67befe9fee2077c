#pragma once

#include "model/level.hpp"

namespace undercroft {

/// Which of a room's walls one of its openings is in.
inline Side side_of_opening(const Room& room, const Opening& opening) {
    const Edge edge = opening.edge(0);
    return room.holds(edge.cell) ? edge.side : opposite(edge.side);
}

}  // namespace undercroft
