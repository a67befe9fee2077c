#pragma once

#include "analysis/links.hpp"
#include "model/dungeon.hpp"

namespace undercroft {

/// One passage that a player takes.
struct PlayStep {
    /// The room or corridor that it leads into.
    RoomRef room;
    /// Its number in Links.
    int passage = 0;
    /// The cell before it, and the cell beyond it.
    Point near;
    Point far;
    bool spends_key = false;
};

/// A way of playing after which the goal cannot be reached.
struct StrandingPlay {
    RoomRef start;
    std::vector<PlayStep> steps;
    /// The step after which all is lost. Those that follow only lead on through its corridor.
    size_t fatal_step = 0;
    /// The rooms and corridors that no play from there can enter.
    std::vector<RoomRef> out_of_reach;
    /// False if there were too many plays to be sure of that.
    bool is_shortest = true;
};

/// A promise that a dungeon breaks.
struct Fault {
    /// The rule's short name, such as "overlap".
    std::string rule;
    std::string message;
    std::optional<RoomRef> room;
    std::optional<StrandingPlay> play;
};

using Faults = std::vector<Fault>;

/// The rule of the fault that says that the proof ran out of states.
inline constexpr std::string_view unproved_rule = "not proved";
/// "The check passes.", or that it fails or has not proved the quest, with the first fault.
std::string verdict_on(const Faults& faults);

/// Rooms are whole and apart, outlines agree with their cells, and openings, stairs, features and terrain lie where
/// they claim to.
Faults check_geometry(const Dungeon& dungeon);

/// Or off the map.
inline bool lead_to_the_next_level(const Stairs& stairs) {
    return !stairs.to ||
           stairs.to->room.level - stairs.from.room.level == (stairs.direction == StairsDirection::down ? 1 : -1);
}

enum class ReachableScope : uint8_t { rooms, rooms_and_corridors };

/// Adds a fault if a player who collects keys cannot get everywhere from the start. Where there are passing
/// rules, that takes `check_quest`.
void check_reachable(const Dungeon& dungeon, const Links& links, ReachableScope wanted, Faults& faults);

/// "'cellar' on level 2", for a fault's message.
std::string place_of(const Dungeon& dungeon, RoomRef ref);

/// `what` goes on from the room's place, as in "has no floor".
Fault fault_in(const Dungeon& dungeon, std::string rule, RoomRef room, std::string_view what);

}  // namespace undercroft
