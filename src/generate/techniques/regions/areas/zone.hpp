#pragma once

#include "generate/techniques/regions/layout/layout.hpp"
#include "generate/techniques/regions/layout/settings.hpp"

namespace undercroft::regions {

/// The lattice, which of its slots are rooms (one piece on each level, once bridged), and where the entrance is.
RegionLayout lay_zone(const RegionRules& rules, const RegionsSettings& settings, const Random& random);

}  // namespace undercroft::regions
