#pragma once

#include <optional>
#include <vector>

#include "generate/layout/place/room_layout.hpp"
#include "generate/layout/plan/layout_settings.hpp"
#include "geometry/planarity.hpp"

namespace undercroft::layout {

/// A graph that has changed a little since it was laid out.
struct ChangedGraph {
    /// One for each node.
    std::vector<RoomWish> wishes;
    EdgeList edges;
    NodeId goal = no_node;
    /// The rooms that are still wanted, and those corridors between them that are.
    RoomLayout kept;
    /// Cells to keep off, if that is easy.
    std::vector<Rect> claims;
};

/// Adds the rooms and corridors that are missing, and moves as few others as it can. Nothing if too much would move.
std::optional<RoomLayout> extend_layout(const ChangedGraph& graph, const LayoutSettings& settings, Random random);

}  // namespace undercroft::layout
