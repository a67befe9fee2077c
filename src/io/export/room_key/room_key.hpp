#pragma once

#include "model/dungeon.hpp"

namespace undercroft {

/// A sheet that is short of space may leave out flavour, and the adventure can still be run.
enum class KeyPriority : uint8_t { essential, flavour };

/// Such as "Monster" and "two ghouls", or "North" and "door to 4". All of a key is plain text.
struct RoomKeyLine {
    /// Empty for stairs.
    std::string heading;
    std::string text;
    KeyPriority priority = KeyPriority::essential;
};

struct RoomKeyEntry {
    /// As on the map.
    int number = 0;
    std::string title;
    /// Its size, whether it is the start or the goal, and its node and roles.
    std::string summary;
    /// To be read aloud. All the rest is for the game master.
    std::string description;
    /// Monsters, traps and treasure with their numbers, oddities, keys, locks and secret doors.
    std::vector<RoomKeyLine> contents;
    /// Flavour, but for those that the level's map cannot show the end of.
    std::vector<RoomKeyLine> exits;
    /// The first sentence of `description`, for a sheet that has no space for it all.
    std::string short_description;
};

struct RoomKey {
    std::vector<RoomKeyEntry> rooms;
    /// Captions put on the map by hand.
    std::vector<std::string> written;
};

/// What comes before the rooms, once for a map. Any of it may be empty.
struct KeyFrontMatter {
    /// The line under the title.
    std::string story;
    /// "For four characters of level 3."
    std::string party;
    /// Hook, History, Now, If nobody acts, Where, Rulings.
    std::vector<RoomKeyLine> background;
    /// Each under its name.
    std::vector<RoomKeyLine> factions;
    /// A table to roll on. A heading is such as "True of 7".
    std::vector<RoomKeyLine> rumours;
    /// A table to roll on, with their numbers.
    std::vector<std::string> wanderers;
    /// The rules' licence asks for it wherever their figures are printed, so it is never left out.
    std::string credit;
};

KeyFrontMatter front_matter_of(const Dungeon& dungeon);

/// The notes on a room, or on a whole dungeon.
std::vector<RoomKeyLine> lines_of(const Details& notes);

/// The game master's key to one level, which the Markdown file and the booklet both set out.
RoomKey key_to(const Dungeon& dungeon, int level);

}  // namespace undercroft
