#pragma once

#include <functional>
#include <stop_token>

#include "generate/layout/design/room_designer.hpp"
#include "generate/layout/place/place_room.hpp"

namespace undercroft::layout {

/// What the loops of a cluster are built with.
struct LoopSite {
    LayoutSpace& space;
    const LayoutPlan& plan;
    const RoomDesigner& designer;
    const PlacementCosts& costs;
    Random& random;
    const std::stop_token& stop;
    /// The rooms that may yet be placed, by these loops and by all others. It bounds the search.
    int64_t& work_left;
    /// Builds what a loop is to go round, at one of these doors. `attempt` counts the failures so far.
    std::function<bool(const Enclosed&, const DoorSpots&, const PlacementCosts&, int attempt)> add_enclosed;
};

/// Adds a cluster's loops, and all that they enclose, round a room that has its place. Each loop is closed on the
/// outside of those before it, so there is always space for it. False, with some perhaps added, if the tries run out.
bool add_loops(const LoopSite& site, const Cluster& cluster);

}  // namespace undercroft::layout
