#pragma once

#include "analysis/links.hpp"

namespace undercroft {

/// One stage of the walk, to somewhere that a player decides to go.
struct ItineraryLeg {
    /// From where the last leg ended, through rooms and corridors. The first leg has none.
    std::vector<Link> route;
    /// Set if the leg is to look at a lock, in the room where the route ends. If not, it ends in a new room.
    std::optional<Link> lock;
};

/// The order in which a thorough player takes the rooms, without the cells between. It reaches the goal if any
/// play does. The dungeon must have a start.
std::vector<ItineraryLeg> itinerary_of(const Dungeon& dungeon, const Links& links);

}  // namespace undercroft
