#pragma once

#include "model/dungeon.hpp"

namespace undercroft {

/// True only if the dungeon's own levels pass the check, which takes far less time and memory here than on the whole at
/// once. False also where its technique cannot be checked in this way. `sound` has passed under the same rules, or is
/// empty, and the levels shared with it are not looked at again.
bool passes_level_by_level(const Dungeon& dungeon, const Dungeon& sound = {});

}  // namespace undercroft
