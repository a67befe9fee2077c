#pragma once

#include "charts/graph/arrange.hpp"
#include "render/scene/scene.hpp"

namespace undercroft {

/// A graph coloured by group, with a legend. With `grown`, only that many of its first nodes are there yet.
Drawing draw_graph(const Graph& graph, const GraphLayout& arrangement, const VisibleArea& focus = {},
                   std::optional<int> grown = {});

// The arrangement leaves space for these.

/// What follows a node of an indented tree: its name, role, keys and loops. Returns how far east that reaches.
double draw_graph_row(const Canvas& at_node, const Graph& graph, const GraphLayout& arrangement, int node);
/// Returns its height.
double draw_graph_legend(Drawing& drawing, const Graph& graph, const GraphLayout& arrangement);
inline constexpr double graph_label_size = 1;
/// The most that a label under a node takes.
inline constexpr double graph_label_width = 4.6;

}  // namespace undercroft
