#pragma once

#include "generate/techniques/mission/design/room_designer.hpp"
#include "generate/techniques/mission/layout/placement_costs.hpp"

namespace undercroft::mission {

/// A trail and all that grows from it, laid out on a site of its own, to be moved as one piece.
struct Wing {
    Plan plan;
    /// The trail's last node and, for a detour, the free lane from it.
    NodeId last = 0;
    std::optional<Door> way_on;
};

/// Joins a wing to a door of a chamber by a straight corridor. False, with nothing added, if it fits at none.
bool dock_at_door(Site& site, int from, const Wing& wing, const Taste& taste);

// These three always succeed. Each builds on the way on, which must belong to the node `from`, and leaves one open.

/// Stretches an arm of the room along the way on, as far as it takes for the wing to fit beside it.
void dock_on_lane(Site& site, NodeId from, const Wing& wing, const Taste& taste);
/// The same for a detour, together with the next room, where it comes back.
void dock_detour_on_lane(Site& site, NodeId from, const Wing& detour, Outline next);
/// Puts the next room at the nearest place on the way on.
void place_on_lane(Site& site, NodeId from, const Outline& outline);

}  // namespace undercroft::mission
