#pragma once

#include "generate/techniques/regions/layout/layout.hpp"
#include "generate/techniques/regions/layout/settings.hpp"

namespace undercroft::regions {

/// The lattice, which of its slots are rooms (one piece on each level, once bridged), and where the entrance is.
RegionLayout lay_zone(const RegionRules& rules, const RegionsSettings& settings, const Random& random);

/// Of these slots, the one on the highest level that lies nearest to the side that the world is entered from.
Point entrance_among(std::span<const Point> slots, const RegionLayout& layout, EntranceSide entrance);

}  // namespace undercroft::regions
