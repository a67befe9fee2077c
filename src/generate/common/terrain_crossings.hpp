#pragma once

#include "generate/common/terrain_site.hpp"

namespace undercroft {

/// Joins all the passable floor of each room again: by fords through deep water, and by bridges over chasms and lava.
/// A scrap of floor that nobody needs is swallowed instead. Where a bridge would be long, crooked or beside another,
/// the floor is left whole. It also gives back any footing that the terrain has taken.
void make_rooms_crossable(TerrainSite& site, std::span<const RoomId> rooms);

}  // namespace undercroft
