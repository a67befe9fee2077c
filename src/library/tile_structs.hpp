#pragma once

#include <undercroft/undercroft.h>

#include "analysis/tile_grid.hpp"
#include "library/arena.hpp"

namespace undercroft::library {

/// A level's tile grid as the public struct, in which rooms, openings, stairs and features are numbered across all
/// levels.
undercroft_tiles tiles_struct(const Dungeon& dungeon, int level, const TileGridSettings& settings, Arena& arena);

}  // namespace undercroft::library
