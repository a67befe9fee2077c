#pragma once

#include "generate/common/terrain_site.hpp"

namespace undercroft::terrain {

/// Fills the lowest floor until this percentage of it all is under water, counting the water that is there already.
void lay_flood(TerrainSite& site, int percent, Random random);

/// All water, deep or shallow, becomes ice. That of a lock must still look as if it bars the way, and is left.
void freeze_water(TerrainSite& site);

}  // namespace undercroft::terrain
