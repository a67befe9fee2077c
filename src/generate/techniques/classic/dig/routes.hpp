#pragma once

#include "generate/techniques/classic/place/place_rooms.hpp"

namespace undercroft::classic {

/// Two rooms that a corridor is to join.
struct RoomPair {
    int from = 0;
    int to = 0;
};

/// The first to the second, the second to the third, and so on.
std::vector<RoomPair> chain_routes(const std::vector<PlannedRoom>& rooms);

/// The shortest routes that join every room, and this percentage of the other routes between neighbours.
std::vector<RoomPair> neighbour_routes(const std::vector<PlannedRoom>& rooms, int loops, Random random);

}  // namespace undercroft::classic
