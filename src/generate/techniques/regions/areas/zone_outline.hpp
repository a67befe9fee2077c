#pragma once

#include "base/random.hpp"
#include "generate/regions/tables.hpp"
#include "geometry/grid.hpp"

namespace undercroft::regions {

using ZoneMask = Grid<uint8_t>;

/// 1 for each slot inside the zone. Indoors, `level` is the one that it is for.
ZoneMask mask_of(const RegionLayer& zone, const Lattice& lattice, std::optional<int> level, Random random);

}  // namespace undercroft::regions
