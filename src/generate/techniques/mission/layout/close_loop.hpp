#pragma once

#include <span>

#include "generate/techniques/mission/layout/placement_costs.hpp"

namespace undercroft::mission {

/// A corridor with at most two bends, between two rooms whose places are settled.
struct Closing {
    std::array<Point, 4> points;
    int count = 0;
    int awkwardness = 0;
    int cost = 0;

    Connector connector(NodeId from, NodeId to) const {
        return {from, to, {points.begin(), points.begin() + count}, awkwardness + 2 * (count - 2)};
    }
};

/// The cheapest one from any door of one list to any of the other, if it costs less than the budget.
/// It also keeps away from `unbuilt`, floor that is not on the site yet.
std::optional<Closing> close_ring(const Site& site, const Doors& from, const Doors& to, std::span<const Rect> unbuilt,
                                  const Taste& taste, int budget);

}  // namespace undercroft::mission
