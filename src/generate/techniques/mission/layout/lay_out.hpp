#pragma once

#include <stop_token>

#include "generate/techniques/mission/layout/room_layout.hpp"

namespace undercroft::mission {

/// Places the stretch of the critical path from one node to another, and all that grows from it. It never fails.
RoomLayout lay_out(const Quest& quest, NodeId first, NodeId last, const MissionSettings& settings, Random random,
                   const std::stop_token& stop);

}  // namespace undercroft::mission
