#pragma once

#include "generate/layout/design/room_designer.hpp"
#include "generate/layout/place/placement_costs.hpp"
#include "generate/layout/place/route_corridor.hpp"

namespace undercroft::layout {

/// A path and all that grows from it, laid out on its own, to be moved as one piece.
struct BranchLayout {
    RoomLayout layout;
    /// The path's last node and, for a detour, the free lane from it.
    NodeId last = 0;
    std::optional<DoorSpot> onward_door;
};

/// Joins a branch to a door of a room by a straight corridor. False, with nothing added, if it fits at none.
bool attach_at_door(LayoutSpace& space, NodeId from, const DoorSpots& doors, const BranchLayout& branch,
                    const PlacementCosts& costs);

/// The same for whichever of these layouts fits nearest, by a corridor that may bend.
bool attach_by_route(LayoutSpace& space, NodeId from, const RouteRequest& route, std::span<const RoomLayout> choices,
                     int longest);

/// A room alone, once for each door by which it can be entered.
std::vector<RoomLayout> ways_into(NodeId node, const RoomOutline& outline);

// These three always succeed. Each builds on the onward lane, which must belong to the node `from`, and leaves one
// open.

/// Extends the room along the onward lane, as far as it takes for the branch to fit beside it.
void attach_on_lane(LayoutSpace& space, NodeId from, const BranchLayout& branch, const PlacementCosts& costs);
/// The same for a detour, together with the next room, where it comes back.
void attach_detour_on_lane(LayoutSpace& space, NodeId from, const BranchLayout& detour, RoomOutline next);
/// Puts the next room at the nearest place on the onward lane.
void place_on_lane(LayoutSpace& space, NodeId from, const RoomOutline& outline, int shortest = 1);

}  // namespace undercroft::layout
