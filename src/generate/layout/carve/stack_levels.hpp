#pragma once

#include <vector>

#include "model/dungeon.hpp"

namespace undercroft::layout {

/// Adds the levels to a dungeon that has its stairs already. Each is moved so that the first flight down to it arrives
/// straight below where it left.
void stack_levels(Dungeon& dungeon, std::vector<Level> levels);

}  // namespace undercroft::layout
