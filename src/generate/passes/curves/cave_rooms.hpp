#pragma once

#include "generate/passes/curves/room_reshaper.hpp"

namespace undercroft::curves {

/// Makes caves of this percentage of the rooms, all at one end of the level, and of the corridors among them.
void make_caves(RoomReshaper& reshaper, int percent);

}  // namespace undercroft::curves
