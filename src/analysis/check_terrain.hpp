#pragma once

#include "analysis/check.hpp"

namespace undercroft {

/// What deep water, lava and chasms must leave joined within each room. An island is a fault only in a generated map.
enum class CrossingScope : uint8_t { links_and_prizes, all_floor };

/// Nothing stands in impassable terrain, and every room can be crossed. The geometry must be sound.
void check_terrain(const Dungeon& dungeon, CrossingScope scope, Faults& faults);

}  // namespace undercroft
