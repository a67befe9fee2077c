#pragma once

#include <vector>

#include "model/dungeon.hpp"

namespace undercroft::layout {

/// Moves each level, with the stairs on it, so that the first flight from the one above arrives straight below where it
/// left.
void align_levels(std::vector<Level>& levels, std::vector<Stairs>& stairs);

/// Gives the levels their edges and their last curves, and adds them to a dungeon that has its stairs already.
void add_levels(Dungeon& dungeon, std::vector<Level> levels);

}  // namespace undercroft::layout
