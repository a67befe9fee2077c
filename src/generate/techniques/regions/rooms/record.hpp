#pragma once

#include "generate/common/technique.hpp"
#include "generate/techniques/regions/layout/layout.hpp"

namespace undercroft::regions {

/// The steps of laying the regions, replayed from the finished layout so that a run nobody watches pays nothing.
void record_laying(const RegionLayout& layout, const RegionRules& rules, const RunContext& run);

}  // namespace undercroft::regions
