#pragma once

#include "generate/techniques/classic/place/place_rooms.hpp"

namespace undercroft::classic {

/// Two plots that a corridor is to join.
struct Route {
    int from = 0;
    int to = 0;
};

/// About how far apart two rooms in a row may lie, in cells across or down.
constexpr int longest_leap = 128;

/// The order in which rooms are built on their plots: an ordinary room near `start`, then each near the last or,
/// `scatter` times in a hundred, anywhere within a leap.
std::vector<Plot> in_building_order(std::vector<Plot> plots, Point start, int scatter, Random random);

/// The first to the second, the second to the third, and so on.
std::vector<Route> chain_routes(const std::vector<Plot>& plots);

/// The shortest routes that join every plot, and this percentage of the other routes between neighbours.
std::vector<Route> neighbour_routes(const std::vector<Plot>& plots, int loops, Random random);

}  // namespace undercroft::classic
