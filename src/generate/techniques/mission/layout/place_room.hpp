#pragma once

#include "generate/techniques/mission/design/room_designer.hpp"
#include "generate/techniques/mission/layout/placement_costs.hpp"

namespace undercroft::mission {

/// A room to be placed, and what its place must allow.
struct Wish {
    NodeId node = 0;
    Design design;
    /// How many more doors it will need.
    int ways = 0;
    /// It is on the site's main path, so one of its doors has to be fit to become the way on.
    bool leads_the_way = false;
    /// For a room of a detour: the chamber where that comes back, and how many rooms are still to come before it.
    std::optional<int> rejoins;
    int rooms_to_come = 0;
    /// Ground that another room would like for its own doors.
    Rect spare;
    /// How much longer than usual its corridor may be.
    int slack = 0;
};

/// Adds the room in its best place at the end of a straight corridor from a chamber. The last room of a detour also
/// gets the corridor that closes the ring. False, with nothing added, if there is no such place.
bool place_room(Site& site, int from, const Wish& wish, const Taste& taste, Random& random);

}  // namespace undercroft::mission
