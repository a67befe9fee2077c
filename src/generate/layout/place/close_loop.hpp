#pragma once

#include <span>

#include "generate/layout/place/placement_costs.hpp"

namespace undercroft::layout {

/// A corridor with at most two bends, between two rooms whose places are settled.
struct LoopCorridor {
    std::array<Point, 4> points;
    int count = 0;
    int penalty = 0;
    int cost = 0;

    ConnectorCorridor connector(NodeId from, NodeId to) const {
        return {from, to, {points.begin(), points.begin() + count}, penalty + 2 * (count - 2)};
    }
};

/// The cheapest one from any door of one list to any of the other, if it costs less than the budget.
/// It also keeps away from `unbuilt`, floor that is not on the layout yet.
std::optional<LoopCorridor> close_loop(const LayoutSpace& space, const DoorSpots& from, const DoorSpots& to,
                                       std::span<const Rect> unbuilt, const PlacementCosts& costs, int budget);

}  // namespace undercroft::layout
