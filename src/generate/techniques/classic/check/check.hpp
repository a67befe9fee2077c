#pragma once

#include "analysis/check.hpp"

namespace undercroft::classic {

/// Every room can be reached; and, on a map without hand edits, the share is met or has its note, and no two doors
/// stand side by side.
void check_dungeon(const Dungeon& dungeon, const Links& links, Faults& faults);

}  // namespace undercroft::classic
