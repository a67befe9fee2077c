#pragma once

#include <stop_token>

#include "generate/techniques/mission/layout/room_layout.hpp"

namespace undercroft::mission {

/// One layout for each level. Throws a UsageError if one would be too large.
std::vector<RoomLayout> lay_out_levels(const Quest& quest, const MissionSettings& settings, Random random,
                                       const std::stop_token& stop);

}  // namespace undercroft::mission
