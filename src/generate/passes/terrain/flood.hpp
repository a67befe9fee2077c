#pragma once

#include "generate/passes/terrain/site.hpp"

namespace undercroft::terrain {

/// Fills the lowest floor until this percentage of it all is under water, counting the water that is there already.
void lay_flood(TerrainSite& site, int percent, Random random);

}  // namespace undercroft::terrain
