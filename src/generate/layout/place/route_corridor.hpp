// Searches for corridors that may bend any number of times, with rock on both sides.
#pragma once

#include <functional>
#include <optional>
#include <span>

#include "generate/layout/place/layout_space.hpp"
#include "generate/layout/place/placement_costs.hpp"

namespace undercroft::layout {

/// What a search needs besides its far end. A corridor that it finds has no nodes yet.
struct RouteRequest {
    const LayoutSpace& space;
    const DoorSpots& from;
    const PlacementCosts& costs;
    /// Cells that it should keep off.
    std::span<const Rect> claims;
    /// If set, the steps of the search are taken from it.
    int64_t* work_left = nullptr;
    /// Only its length and rough course matter, so the search may hurry.
    bool is_rough = false;
};

/// The cheapest corridor to any of these doors, of about this length at most.
std::optional<ConnectorCorridor> route_corridor(const RouteRequest& request, const DoorSpots& to, int longest);

/// Says whether a corridor may end in a wall at this cell. It can ask for the corridor, which is slower.
using CorridorEndTest = std::function<bool(Point end, Side heading, const std::function<ConnectorCorridor()>&)>;

/// The cheapest corridor, of about this length at most, whose end passes the test.
std::optional<ConnectorCorridor> route_until(const RouteRequest& request, int longest, const CorridorEndTest& may_end);

/// A corridor from one of the doors that gets clear of the layout, if there is any.
std::optional<ConnectorCorridor> way_outside(const LayoutSpace& space, const DoorSpots& doors,
                                             int64_t* work_left = nullptr);

}  // namespace undercroft::layout
