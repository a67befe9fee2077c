#pragma once

#include "model/dungeon.hpp"
#include "model/lengths.hpp"

namespace undercroft {

/// "iron", "thick wooden"
std::string_view adjective_for(DoorMaterial material);
/// "locked door", "cave-in"
std::string_view describe(Barrier barrier);

/// "thick iron door"
std::string describe(const Opening& opening);
/// "shallow water", "chasm"
std::string_view describe(TerrainKind kind);

/// "stairs up", "iron trapdoor down", "drop"
std::string describe(const Stairs& stairs, StairsDirection direction);
/// "key", "small key", "boss key", "switch"
std::string_view describe(KeyKind kind);

/// Whether a switch opens the locks with this number.
bool is_switched(const Dungeon& dungeon, int key);

/// A link's words, with what it takes to pass from this side: "iron door (key 2)", "door (opens only from here)".
std::string with_rules(std::string what, const Dungeon& dungeon, const Opening& opening, RoomId from);
std::string with_rules(std::string what, const Dungeon& dungeon, const StairsEnd& end);

/// A feature's words, with its number if it is a key: "rope (key 2)", "crank (switch 3)", "small key 1".
std::string with_key(std::string what, const Feature& feature);

/// "the rope", or for one with no name of its own "small key 1"
std::string key_name(const Feature& key);
/// "North", or in a side view "Up"
std::string wall_name(const Level& level, Side side);

/// "Node 'vault'. Role: boss." The start and the goal are left out, since the dungeon names those. It may be empty.
std::string describe_roles(const Room& room);
/// Its name or else its label, without the symbols in a word of shorthand, which the map shows as what they stand
/// for. Empty if it has neither.
std::string given_name(const Room& room);
/// "40 × 30 feet", "Round, 35 feet across", or for a cave "About 40 × 30 feet"
std::string describe_size(const Room& room, LengthUnit unit = LengthUnit::feet);
/// "18 levels, 1,085 rooms"
std::string describe_extent(const Dungeon& dungeon);

/// What a lock and its key are called, such as "chasm" and "rope". Either is empty if it is unnamed or elsewhere.
struct Obstacle {
    std::string lock;
    std::string key;
};

/// By the key's number.
std::map<int, Obstacle> obstacles_on(const Level& level);

/// A way out of a room, in words.
struct Exit {
    /// The wall it is in. Empty for stairs.
    std::optional<Side> side;
    std::string what;
    /// The rooms it leads to, looking through corridors.
    std::vector<RoomRef> leads_to;
    /// The door that stands farther along the way to one of those. With only one way, `what` names it instead.
    std::map<RoomRef, std::string> doors_beyond;
    /// What to say if there are none: "a dead end", "solid rock", "off the map".
    std::string otherwise;
    bool added = false;
};

/// North wall first and clockwise, then stairs.
std::vector<Exit> exits_of(const Dungeon& dungeon, RoomRef ref);

}  // namespace undercroft
