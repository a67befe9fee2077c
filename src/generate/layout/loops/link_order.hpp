// Loops can be closed without crossing only if each room's links leave it in the order that the plan gives.
#pragma once

#include <span>
#include <vector>

#include "generate/layout/place/layout_space.hpp"

namespace undercroft::layout {

struct PlacedLink {
    NodeId to = no_node;
    DoorSpot door;
};

/// The free doors by which a room's link may leave, given those that it has already. Each leaves enough doors for the
/// links between, and has a penalty if it would crowd them on to one wall.
DoorSpots doors_in_order(const LayoutSpace& space, const LayoutPlan& plan, const PlacedRoom& room,
                         std::span<const PlacedLink> placed, NodeId to);

/// The same for a room that has its place.
DoorSpots doors_in_order(const LayoutSpace& space, const LayoutPlan& plan, NodeId from, NodeId to);

/// A link that is still to be built, from a room that has its place.
struct OpenLink {
    NodeId from = no_node;
    NodeId to = no_node;
    /// Empty if it is shut in.
    DoorSpots doors;
    /// The space for a room outside the best of those, and how much it costs that this is not clear.
    Rect claim;
    int cost = 0;
};

/// Those of the rooms that overlap an area. Of a run of branches, only the first few are listed.
std::vector<OpenLink> open_links(const LayoutSpace& space, const LayoutPlan& plan, Rect area, int64_t& work_left);

/// The claims of all but those that `is_own` accepts.
template <class IsOwn>
std::vector<Rect> claims_of(std::span<const OpenLink> links, const IsOwn& is_own) {
    std::vector<Rect> claims;
    for (const OpenLink& link : links) {
        if (!link.doors.empty() && !is_own(link)) claims.push_back(link.claim);
    }
    return claims;
}

}  // namespace undercroft::layout
