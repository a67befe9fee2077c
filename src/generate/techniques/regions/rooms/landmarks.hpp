#pragma once

#include "generate/regions/rooms/furnish.hpp"
#include "generate/techniques/regions/rooms/build_level.hpp"

namespace undercroft::regions {

/// The entrance, the goal and the keys. An edit may have taken away the room of any, or the lock of a key.
void place_landmarks(Dungeon& dungeon, LatticeLevel& built, const RegionLayout& layout, const Random& random);

}  // namespace undercroft::regions
