#pragma once

#include "model/dungeon.hpp"

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace undercroft {

/// A place among the levels of its whole world.
struct JoinedPlace {
    /// All that it has but its levels, stairs and places. Its rooms and keys are the whole world's.
    Dungeon outline;
    std::string handle;
    /// The place that it is entered from, as an index. Empty if that is the world itself.
    std::optional<int> within;
    RoomRef entrance;
    LevelRange levels;
    /// Each of its own key numbers, and that key's number in the whole world.
    std::map<int, int> keys;
};

/// A key or a reward that really lies in another place, on its level of the whole world.
struct StandIn {
    int level = 0;
    Feature feature;
};

/// A world and its places as one dungeon, as its file and the library give it.
struct JoinedWorld {
    /// Stairs join the places, no two keys share a number, and each key and the goal are where they really lie.
    Dungeon whole;
    /// Each after the one that it is within.
    std::vector<JoinedPlace> places;
    std::vector<StandIn> stand_ins;
};

/// A dungeon without places is its own whole.
JoinedWorld join_places(const Dungeon& world);
/// The reverse. Throws an Error if the parts do not fit together.
Dungeon split_places(JoinedWorld joined);

}  // namespace undercroft
