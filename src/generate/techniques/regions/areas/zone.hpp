#pragma once

#include "generate/techniques/regions/layout/layout.hpp"
#include "generate/techniques/regions/layout/settings.hpp"

namespace undercroft::regions {

/// The lattice, which of its slots are rooms (always one piece), and where the entrance is.
RegionLayout lay_zone(const RegionRules& rules, const RegionsSettings& settings, Random random);

}  // namespace undercroft::regions
