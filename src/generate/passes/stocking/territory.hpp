#pragma once

#include "base/random.hpp"
#include "model/dungeon.hpp"

namespace undercroft::stocking {

/// Where a room lies in the adventure.
struct RoomStanding {
    /// How far it is from the start: 0 to 100.
    uint8_t depth = 0;
    std::optional<uint8_t> faction;

    bool operator==(const RoomStanding&) const = default;
};

/// Who holds which rooms, and where the story's people and things are.
struct Territory {
    /// For each room of each level. Empty in a book, where all the rooms of a level stand alike.
    std::vector<std::vector<RoomStanding>> rooms;
    std::vector<RoomStanding> book_levels;
    /// The master waits in a room marked BOSS, or the goal, or a large room far in. There is none of these on a map
    /// that is all drawn by hand.
    std::map<StoryPart, RoomRef> story_rooms;

    const RoomStanding& at(RoomRef room) const {
        return book_levels.empty() ? rooms[room.level][room.room] : book_levels[room.level];
    }
    bool has(StoryPart part, RoomRef room) const {
        const auto found = story_rooms.find(part);
        return found != story_rooms.end() && found->second == room;
    }
};

/// Each faction holds the rooms nearest to its leader, and nobody holds those by the start. A book is shared out
/// by whole levels.
Territory territory_of(const Dungeon& dungeon, int factions, const Random& random);

}  // namespace undercroft::stocking
