#pragma once

#include "generate/passes/terrain/site.hpp"

namespace undercroft::terrain {

/// Joins all the passable floor of each room again: by fords through deep water, and by bridges over chasms and lava.
/// A scrap of floor that nobody needs is swallowed instead.
void make_rooms_crossable(TerrainSite& site);

}  // namespace undercroft::terrain
