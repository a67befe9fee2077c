#pragma once

#include "generate/techniques/mission/layout/room_layout.hpp"
#include "generate/techniques/mission/settings/obstacles.hpp"

namespace undercroft::mission {

/// Turns one layout for each level into rooms, doors, keys, rewards and stairs. Each level's rooms are numbered in
/// walking order, and its connectors come after them.
Dungeon carve(const Quest& quest, const std::vector<RoomLayout>& layouts, const std::vector<Obstacle>& obstacles,
              Random random);

/// Only which of that dungeon's rooms lead to which, and through what locks and secret doors. They are
/// all on one level, numbered as the nodes are.
Dungeon skeleton_of(const Quest& quest);

/// Each node's room in that dungeon.
std::vector<RoomRef> rooms_of(const Quest& quest);

}  // namespace undercroft::mission
