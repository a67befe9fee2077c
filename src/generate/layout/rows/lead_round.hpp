#pragma once

#include <vector>

#include "generate/layout/place/room_layout.hpp"

namespace undercroft::layout {

/// Where a corridor comes down to a room's row, or goes down from it.
struct Port {
    int column = 0;
    Side side = Side::north;
};

/// The rock that a template with so many links needs on every side for its corridors to go round it.
constexpr int margin_for(int links) {
    return 2 * links + 2;
}

/// For each port, the points of a corridor from one of a template's doors, round the room, to the port's column. None
/// crosses another. The ports lie east of the room and its margin, and are given clockwise from the north-west.
std::vector<std::vector<Point>> lead_round(const PlacedRoom& room, const std::vector<Port>& ports);

}  // namespace undercroft::layout
