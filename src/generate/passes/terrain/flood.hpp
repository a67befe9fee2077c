#pragma once

#include "generate/common/terrain_site.hpp"

namespace undercroft::terrain {

/// Fills the lowest floor until this percentage of it all is under water, counting the water that is there already.
void lay_flood(TerrainSite& site, int percent, Random random);

}  // namespace undercroft::terrain
