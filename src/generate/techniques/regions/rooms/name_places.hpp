#pragma once

#include "generate/regions/rules.hpp"

namespace undercroft::regions {

/// In open country, rooms with something built on them are named on the map. Those that share a design are told apart
/// by where they lie: "Old barrow (north)".
void name_places_apart(Level& level, const RegionRules& rules);

}  // namespace undercroft::regions
