#pragma once

#include "generate/techniques/regions/layout/layout.hpp"

namespace undercroft::regions {

/// Puts the goal in the farthest theme that has a room for it. Then plays the world through, and hides each lock's key
/// in what has been reached so far, in a leaf where there is one. The locks on the way to the goal come last.
void hide_keys(RegionLayout& layout, const RegionRules& rules, Random random);

}  // namespace undercroft::regions
