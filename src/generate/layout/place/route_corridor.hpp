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
};

/// The cheapest corridor to any of these doors, of about this length at most.
std::optional<ConnectorCorridor> route_corridor(const RouteRequest& request, const DoorSpots& to, int longest);

/// Says whether a corridor may end in a wall at this cell. It can ask for the corridor, which is slower.
using CorridorEndTest = std::function<bool(Point end, Side heading, const std::function<ConnectorCorridor()>&)>;

/// The cheapest corridor, of about this length at most, whose end passes the test.
std::optional<ConnectorCorridor> route_until(const RouteRequest& request, int longest, const CorridorEndTest& may_end);

/// Whether a corridor from one of the doors could get clear of the layout.
bool leads_outside(const LayoutSpace& space, const DoorSpots& doors);

}  // namespace undercroft::layout
