#pragma once

#include "model/level.hpp"

namespace undercroft {

/// Gives each cave-in, chasm and flooded passage among the locks the terrain that it is made of, in place of any
/// earlier terrain of locks. It fills up to three cells of the passage behind the lock, or else the sill.
void lay_barrier_terrain(Level& level);

}  // namespace undercroft
