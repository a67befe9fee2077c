#pragma once

#include "generate/techniques/mission/quest/quest.hpp"

namespace undercroft::mission {

/// Each node's room in the finished dungeon.
std::vector<RoomRef> rooms_of(const Quest& quest);

/// A dungeon with its start, goal and paths, but no level yet. `rooms` gives each node's room.
Dungeon dungeon_with_paths(const Quest& quest, const std::vector<RoomRef>& rooms);

/// Only which rooms lead to which, and through what locks and doors, and where the keys lie. They are all on one level,
/// numbered as the nodes are.
Dungeon skeleton_of(const Quest& quest);

}  // namespace undercroft::mission
