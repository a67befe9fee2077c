#pragma once

#include <vector>

#include "generate/layout/plan/layout_plan.hpp"
#include "geometry/planarity.hpp"

namespace undercroft::layout {

struct GraphPlan {
    /// It has no goal and no wishes yet.
    LayoutPlan plan;
    /// For each node, its vertex.
    std::vector<int> vertices;
};

/// Turns a connected planar graph into paths and clusters. The first room is `start`, if that can be on the outside.
GraphPlan plan_graph(int vertex_count, const EdgeList& edges, int start);

}  // namespace undercroft::layout
