#pragma once

#include "generate/common/terrain_site.hpp"

namespace undercroft::terrain {

/// A ragged chasm, or a river of lava, from one side of the level to the other by way of its open rooms. It
/// shows in each room that it crosses.
void lay_rift(TerrainSite& site, TerrainKind kind, Random random);

}  // namespace undercroft::terrain
