#pragma once

#include "generate/regions/rooms/furnish.hpp"
#include "generate/techniques/regions/rooms/build_level.hpp"

namespace undercroft::regions {

/// The entrance, the goal and the keys. An edit may have taken away the room of any, or the lock of a key.
void place_landmarks(Dungeon& dungeon, const LatticeLevel& built, const RegionLayout& layout, Furnisher& furnisher);

}  // namespace undercroft::regions
