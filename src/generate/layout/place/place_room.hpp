#pragma once

#include <functional>
#include <span>

#include "generate/layout/design/room_designer.hpp"
#include "generate/layout/place/placement_costs.hpp"

namespace undercroft::layout {

/// A room to be placed, and what its place must allow.
struct PlacementRequest {
    NodeId node = 0;
    RoomSpec design;
    /// How many more doors it will need.
    int links = 0;
    /// It is on the layout's main path, so one of its doors has to be fit to become the onward door.
    bool on_main_path = false;
    /// For a room of a detour: the room where that comes back, and how many rooms are still to come before it.
    std::optional<int> rejoins;
    int rooms_to_come = 0;
    /// Space that another room needs for its own doors.
    Rect reserved;
    /// How much longer than usual its corridor may be.
    int slack = 0;
    /// The most that chance adds to the cost of a door.
    int noise = 14;
    /// The doors that it may be built at, if not all.
    const DoorSpots* doors = nullptr;
    /// Space in front of doors that other rooms will need.
    std::span<const Rect> claims;
    /// It should come within `reach` of these cells.
    std::optional<Rect> aim;
    int reach = 0;
    /// If not all may be, the doors where its loop may come back, and those of its own by which it may leave.
    const DoorSpots* loop_doors = nullptr;
    std::function<DoorSpots(const PlacedRoom&, const DoorSpot& entrance)> exits;

    /// A template with no other link may well have no other door.
    bool needs_onward_door() const { return on_main_path && (links > 0 || !design.outline.design); }
};

/// Adds the room in its best place at the end of a straight corridor from a room. The last room of a detour also
/// gets the corridor that closes the loop. False, with nothing added, if there is no such place.
bool place_room(LayoutSpace& space, int from, const PlacementRequest& request, const PlacementCosts& costs,
                Random& random);

}  // namespace undercroft::layout
