#pragma once

#include "analysis/check.hpp"

namespace undercroft::mission {

/// Holds the finished map against the paths that the dungeon claims and the limits in its recipe.
void check_promises(const Dungeon& dungeon, const Links& links, Faults& faults);

}  // namespace undercroft::mission
