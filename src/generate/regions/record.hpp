#pragma once

#include "generate/regions/layout.hpp"
#include "generate/technique.hpp"

namespace undercroft::regions {

/// The steps of laying the regions, replayed from the finished layout so that a run nobody watches pays nothing.
void record_laying(const Layout& layout, const World& world, const Run& run);

}  // namespace undercroft::regions
