#pragma once

#include "generate/regions/keywords.hpp"
#include "model/level.hpp"

namespace undercroft::regions {

/// What lies over one room: the regions that cover its first cell, and their keywords there, in the order laid.
struct RoomCover {
    /// Indices into the level's regions.
    std::vector<int> regions;
    Keywords keywords;
};

/// One for each room of the level. Nothing covers a corridor.
std::vector<RoomCover> covers_of(const Level& level);

Rect bounds_of(const Region& region);

}  // namespace undercroft::regions
