#pragma once

#include "generate/techniques/regions/layout.hpp"
#include "generate/techniques/regions/settings.hpp"

namespace undercroft::regions {

/// The lattice, which of its slots are rooms (always one piece), and where the entrance is.
Layout lay_zone(const RegionRules& world, const Settings& settings, Random random);

}  // namespace undercroft::regions
