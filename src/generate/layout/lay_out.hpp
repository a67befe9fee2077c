#pragma once

#include <optional>
#include <stop_token>

#include "generate/layout/place/room_layout.hpp"
#include "generate/layout/plan/layout_settings.hpp"

namespace undercroft::layout {

/// Places a stretch of the critical path, and all that grows from it. It can fail only for want of doors in templates,
/// and never if the plan has the order of its links.
std::optional<RoomLayout> lay_out(const LayoutPlan& plan, NodeId first, NodeId last, const LayoutSettings& settings,
                                  Random random, const std::stop_token& stop);

/// Whether a level can hold it.
bool is_within_limits(const RoomLayout& layout);

}  // namespace undercroft::layout
