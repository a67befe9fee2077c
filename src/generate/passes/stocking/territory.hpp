#pragma once

#include "base/random.hpp"
#include "model/dungeon.hpp"

namespace undercroft::stocking {

/// Where a room lies in the adventure.
struct RoomStanding {
    /// How far it is from the start: 0 to 100.
    uint8_t depth = 0;
    std::optional<uint8_t> faction;
};

/// Who holds which rooms, and where the story's people and things are.
struct Territory {
    /// For each room of each level.
    std::vector<std::vector<RoomStanding>> rooms;
    /// The master waits in a room marked BOSS, or the goal, or a large room far in. There is none of these on a map
    /// that is all drawn by hand.
    std::map<StoryPart, RoomRef> story_rooms;

    const RoomStanding& at(RoomRef room) const { return rooms[room.level][room.room]; }
    bool has(StoryPart part, RoomRef room) const {
        const auto found = story_rooms.find(part);
        return found != story_rooms.end() && found->second == room;
    }
};

/// Each faction holds the rooms nearest to its leader, and nobody holds those by the start.
Territory territory_of(const Dungeon& dungeon, int factions, const Random& random);

}  // namespace undercroft::stocking
