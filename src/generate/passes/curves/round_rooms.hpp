#pragma once

#include "generate/passes/curves/room_reshaper.hpp"

namespace undercroft::curves {

/// Rounds about this percentage of the rooms that can be rounded, and gives some a ring of columns or a dais. A door
/// that the curve leaves behind is reached by a short neck.
void make_round_rooms(RoomReshaper& reshaper, int percent);

}  // namespace undercroft::curves
