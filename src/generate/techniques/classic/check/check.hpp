#pragma once

#include "analysis/check.hpp"

namespace undercroft::classic {

/// What a level says when its rooms miss room_area.
Note share_note(int level, double share, int asked);

/// Every room can be reached; and, on a map without hand edits, the share is met or owned up to, and no two doors
/// stand side by side.
void check_promises(const Dungeon& dungeon, const Links& links, Faults& faults);

}  // namespace undercroft::classic
