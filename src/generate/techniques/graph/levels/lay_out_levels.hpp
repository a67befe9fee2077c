#pragma once

#include <optional>
#include <stop_token>

#include "generate/layout/place/layout_space.hpp"
#include "generate/techniques/graph/levels/crossings.hpp"
#include "generate/techniques/graph/levels/kept_layout.hpp"

namespace undercroft::graph {

/// Lays each level out by itself, round what the recipe keeps of an earlier layout.
LevelLayouts lay_out_levels(const Recipe& recipe, const std::vector<DoorRoute>& routes,
                            std::vector<layout::RoomWish> wishes, const std::stop_token& stop);

/// The best door of a room for the way in from outside. Nothing if it is shut in, or has no door to spare.
std::optional<layout::DoorSpot> outside_door(const layout::RoomLayout& level, NodeId node);

}  // namespace undercroft::graph
