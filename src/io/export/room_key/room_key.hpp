#pragma once

#include "model/dungeon.hpp"

namespace undercroft {

/// Such as "Monster" and "two ghouls", or "North" and "door to 4". All of a key is plain text.
struct RoomKeyLine {
    /// Empty for stairs.
    std::string heading;
    std::string text;
};

struct RoomKeyEntry {
    /// As on the map.
    int number = 0;
    std::string title;
    /// Its size, whether it is the start or the goal, and its node and roles.
    std::string summary;
    std::string description;
    std::vector<RoomKeyLine> contents;
    std::vector<RoomKeyLine> exits;
};

struct RoomKey {
    std::vector<RoomKeyEntry> rooms;
    /// Captions put on the map by hand.
    std::vector<std::string> written;
};

/// The game master's key to one level, which the Markdown file and the booklet both set out.
RoomKey key_to(const Dungeon& dungeon, int level);

}  // namespace undercroft
