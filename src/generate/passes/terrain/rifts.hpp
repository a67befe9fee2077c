#pragma once

#include "generate/passes/terrain/site.hpp"

namespace undercroft::terrain {

/// A ragged chasm, or a river of lava, from one side of the level to the other by way of its open rooms. It
/// shows wherever it meets floor.
void lay_rift(TerrainSite& site, TerrainKind kind, Random random);

}  // namespace undercroft::terrain
