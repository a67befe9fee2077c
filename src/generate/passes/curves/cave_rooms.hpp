#pragma once

#include <vector>

#include "generate/passes/curves/room_reshaper.hpp"

namespace undercroft::curves {

/// Makes caves of this percentage of the rooms, all at one end of the level, and of the corridors among them.
/// `natural` marks the rooms that are to be caves in any case.
void make_caves(RoomReshaper& reshaper, int percent, std::vector<bool> natural);

}  // namespace undercroft::curves
