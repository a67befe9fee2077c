#pragma once

#include "analysis/check.hpp"

namespace undercroft::mission {

/// Compares the finished map with the paths that the dungeon claims and the limits in its recipe.
void check_dungeon(const Dungeon& dungeon, const Links& links, Faults& faults);

}  // namespace undercroft::mission
