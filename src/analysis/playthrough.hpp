#pragma once

#include "analysis/links.hpp"

namespace undercroft {

/// A stretch of a walk, all on one level.
struct PlaythroughMove {
    /// Where it ends.
    RoomRef room;
    /// Never empty, and each a step from the one before. The first is where the last move ended or, after stairs,
    /// where those arrive.
    std::vector<Point> cells;
    /// The key picked up at its end.
    std::optional<int> key;
    /// That key is a switch, which stays where it is.
    bool throws_switch = false;
    /// The keys used up along it.
    std::vector<int> spent_keys;
    /// The lock that stops the player at its end, for want of that key.
    std::optional<int> lock;
    /// It leads to a room that the player has been in before.
    bool retraced = false;
    std::string caption;

    int steps() const { return static_cast<int>(cells.size()) - 1; }
};

struct Playthrough {
    std::vector<PlaythroughMove> moves;
    /// In cells. The retraced ones are among those walked.
    int steps_walked = 0;
    int steps_retraced = 0;
    bool reached_goal = false;
};

/// Walks from the start as a thorough player would: up to each lock before fetching its key, down every side branch
/// before pressing on, and to the goal last. Empty if the dungeon has no start.
Playthrough play_through(const Dungeon& dungeon);

/// The same walk, several times as quickly, with its totals but no moves.
Playthrough playthrough_totals(const Dungeon& dungeon, const Links& links);

}  // namespace undercroft
