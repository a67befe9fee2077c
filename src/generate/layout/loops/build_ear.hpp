#pragma once

#include <functional>
#include <span>
#include <stop_token>

#include "generate/layout/design/room_designer.hpp"
#include "generate/layout/loops/ways_out.hpp"
#include "generate/layout/place/place_room.hpp"

namespace undercroft::layout {

/// Work is counted in steps of a search for a corridor. Placing a room takes about as long as this many.
inline constexpr int work_of_a_room = 300;

/// What the loops of a cluster are built with.
struct LoopSite {
    LayoutSpace& space;
    const LayoutPlan& plan;
    const RoomDesigner& designer;
    const PlacementCosts& costs;
    WaysOut& ways_out;
    Random& random;
    const std::stop_token& stop;
    /// For these loops and all others.
    int64_t& work_left;
    /// The room by which the layout's own path is to leave the loops, if it does.
    NodeId exit = no_node;
    /// Builds a part of an ear, at one of these doors. `attempt` counts the failures so far.
    std::function<bool(const EarPart&, const DoorSpots&, const PlacementCosts&, int attempt)> add_part;
};

/// An ear that is to be built.
struct EarRequest {
    /// It, and those that come after it.
    std::span<const Ear> ears;
    int attempt = 0;
    /// It rises with failures. The more there is, the longer its corridors may be.
    int relaxation = 0;
    /// The cluster's rooms are its root and those from this one on, in the layout.
    NodeId root = 0;
    int first_member = 0;
    /// If above 0, the ear keeps to its sketch, with its rooms this far apart. That is surer, but less compact.
    int sketch_pitch = 0;
    bool is_own(const LayoutSpace& space, NodeId node) const {
        return node == root || space.pieces_of(node).room >= first_member;
    }
};

/// One try at an ear. It returns what that costs, in corridors and in obstructing the links still to come, or nothing
/// if it failed. Either way it leaves what it has added.
std::optional<int> build_ear(const LoopSite& site, const EarRequest& request);

}  // namespace undercroft::layout
