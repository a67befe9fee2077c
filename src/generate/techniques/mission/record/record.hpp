#pragma once

#include "generate/techniques/mission/layout/room_layout.hpp"
#include "model/recording.hpp"

namespace undercroft::mission {

/// Adds the steps of the graph growing, and then of one level's rooms taking their places. A room that has no place
/// yet is in each step's level with no floor, so that rooms keep their numbers throughout.
void record(Recording& recording, const Quest& quest, const std::vector<RoomLayout>& layouts, const Dungeon& dungeon);

}  // namespace undercroft::mission
