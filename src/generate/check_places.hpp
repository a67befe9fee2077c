#pragma once

#include "analysis/check.hpp"

namespace undercroft {

/// Each place keeps its own promises, holds what the map outside says that it does, and can be finished with what the
/// players can have by then. Those that it shares with `sound`, which had no faults, are not looked at alone again.
/// A fault's room is the entrance that it lies behind.
void check_places(const Dungeon& dungeon, const Dungeon* sound, Faults& faults);

}  // namespace undercroft
