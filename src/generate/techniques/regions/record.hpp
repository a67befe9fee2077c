#pragma once

#include "generate/common/technique.hpp"
#include "generate/techniques/regions/layout.hpp"

namespace undercroft::regions {

/// The steps of laying the regions, replayed from the finished layout so that a run nobody watches pays nothing.
void record_laying(const Layout& layout, const RegionRules& world, const RunContext& run);

}  // namespace undercroft::regions
