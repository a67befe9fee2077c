#pragma once

#include "generate/techniques/classic/place/place_rooms.hpp"

namespace undercroft::classic {

/// Two rooms that a corridor is to join.
struct RoomPair {
    int from = 0;
    int to = 0;
};

/// About how far apart two rooms in a row may lie, in cells across or down.
constexpr int longest_scatter = 128;

/// The order in which rooms are numbered: an ordinary room near `start`, then each near the last or,
/// `scatter` times in a hundred, anywhere within `longest_scatter`.
std::vector<PlannedRoom> in_building_order(std::vector<PlannedRoom> rooms, Point start, int scatter, Random random);

/// The first to the second, the second to the third, and so on.
std::vector<RoomPair> chain_routes(const std::vector<PlannedRoom>& rooms);

/// The shortest routes that join every room, and this percentage of the other routes between neighbours.
std::vector<RoomPair> neighbour_routes(const std::vector<PlannedRoom>& rooms, int loops, Random random);

}  // namespace undercroft::classic
