#pragma once

#include <stop_token>

#include "analysis/links.hpp"
#include "analysis/proof.hpp"

namespace undercroft::editing {

/// A room that a player cannot get to from the start.
struct StrandedRoom {
    RoomRef room;
    /// Set if there is a route, and this is the key that it needs and nobody can get.
    std::optional<int> key;
};

/// A lock that keeps nobody out. Its links point into the dungeon.
struct LockBypass {
    /// The room on one side of it, and the lock as a link out of that room.
    RoomRef room;
    Link lock;
    /// The shortest walk from that room to the lock's other side, which needs no such key.
    std::vector<Link> route_round;
};

/// What hand edits can do to a dungeon whose geometry is sound.
struct EditProblems {
    std::vector<StrandedRoom> stranded;
    std::vector<LockBypass> bypasses;
    QuestProof proof;
};

EditProblems problems_of(const Dungeon& dungeon, const Links& links, const std::stop_token& stop = {});

/// False if the recipe asks for rooms that need not be joined.
bool promises_reachable_rooms(const Recipe& recipe);

bool is_built_to_a_graph(const Recipe& recipe);

}  // namespace undercroft::editing
