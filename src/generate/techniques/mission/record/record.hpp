#pragma once

#include "generate/layout/place/room_layout.hpp"
#include "generate/techniques/mission/quest/quest.hpp"
#include "model/recording.hpp"

namespace undercroft::mission {

/// Adds the steps of the graph growing, and then of one level's rooms taking their places.
void record(Recording& recording, const Quest& quest, const std::vector<layout::RoomLayout>& layouts,
            const Dungeon& dungeon);

}  // namespace undercroft::mission
