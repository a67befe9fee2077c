#pragma once

#include "analysis/links.hpp"

namespace undercroft {

/// Somewhere that a player decides to go.
struct Errand {
    /// From where the last errand ended, through rooms and corridors. The first errand has none.
    std::vector<Link> ways;
    /// Set if the errand is to look at a lock, in the room where the ways end. If not, they end in a new room.
    std::optional<Link> lock;
};

/// The order in which a thorough player takes the rooms, without the cells between. The dungeon must have a start.
std::vector<Errand> itinerary_of(const Dungeon& dungeon, const Links& links);

}  // namespace undercroft
