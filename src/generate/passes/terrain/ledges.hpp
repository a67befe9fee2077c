#pragma once

#include "generate/common/terrain_site.hpp"

namespace undercroft::terrain {

/// Raises one side of this percentage of the larger rooms, with steps up to it, and puts steps in as many of the long
/// straight corridors.
void lay_ledges(TerrainSite& site, int percent, const Random& random);

}  // namespace undercroft::terrain
