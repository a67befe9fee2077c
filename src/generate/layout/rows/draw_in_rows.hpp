#pragma once

#include <functional>
#include <stop_token>

#include "generate/layout/design/room_designer.hpp"
#include "generate/layout/place/room_layout.hpp"

namespace undercroft::layout {

/// Gives the layout of what lies beyond a bridge, from its first node on. Null if that is to be drawn in rows too.
using BranchLayouts = std::function<const RoomLayout*(NodeId first)>;

/// The layout that always exists, for a node and all that lies beyond its way in: a visibility drawing. Each room has a
/// stretch of a row to itself, and each link is a corridor straight down from one stretch to another. It looks loose.
/// Unless the node has a template, it is entered like any other layout.
RoomLayout draw_in_rows(const LayoutPlan& plan, NodeId first, const RoomDesigner& designer,
                        const BranchLayouts& branches, const std::stop_token& stop);

}  // namespace undercroft::layout
