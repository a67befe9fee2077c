#pragma once

#include "dungeon/dungeon.hpp"

namespace undercroft {

/// "thick iron door"
std::string describe(const Opening& opening);
/// "stairs up", "iron trapdoor down"
std::string describe(const Stairs& stairs, Climb direction);
/// "40 × 30 feet"
std::string describe_size(const Room& room);
/// "18 levels, 1,085 rooms"
std::string describe_extent(const Dungeon& dungeon);

/// A way out of a room, in words.
struct Exit {
    /// The wall it is in. Empty for stairs.
    std::optional<Side> side;
    std::string what;
    /// The rooms it leads to, looking through corridors.
    std::vector<RoomRef> leads_to;
    /// What to say if there are none: "a dead end", "solid rock", "off the map".
    std::string otherwise;
    bool added = false;
};

/// North wall first and clockwise, then stairs.
std::vector<Exit> exits_of(const Dungeon& dungeon, RoomRef ref);

}  // namespace undercroft
