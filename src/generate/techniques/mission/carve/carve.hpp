#pragma once

#include "generate/layout/place/room_layout.hpp"
#include "generate/techniques/mission/quest/quest.hpp"
#include "generate/techniques/mission/settings/obstacles.hpp"

namespace undercroft::mission {

/// Turns one layout for each level into rooms, doors, keys, rewards and stairs. Each level's rooms are numbered in
/// walking order, and its connectors come after them.
Dungeon carve(const Quest& quest, const std::vector<layout::RoomLayout>& layouts,
              const std::vector<ObstacleAndKey>& obstacles, Random random);

}  // namespace undercroft::mission
