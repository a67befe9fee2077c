#pragma once

#include <stop_token>

#include "base/random.hpp"
#include "generate/layout/place/room_layout.hpp"
#include "generate/layout/plan/layout_settings.hpp"

namespace undercroft::layout {

/// One layout for each level. Throws a UsageError if one would be too large.
std::vector<RoomLayout> lay_out_levels(const LayoutPlan& plan, const LayoutSettings& settings, Random random,
                                       const std::stop_token& stop);

}  // namespace undercroft::layout
