#pragma once

#include "analysis/graph.hpp"

namespace undercroft {

/// A graph's links thinned to a tree, or to several if it is in pieces.
struct SpanningForest {
    /// Each node comes after every node that links to it, unless the links run in a circle.
    std::vector<int> order;
    std::vector<int> roots;
    /// By node, in the order of the links.
    std::vector<std::vector<int>> children;
    /// By node: one more than that of the lowest node that links to it.
    std::vector<int> rows;
};

SpanningForest forest_of(const Graph& graph);

/// Each node's column, from 0. No two nodes of a row share one, and no two links of the forest cross.
std::vector<int> columns_of(const Graph& graph, const SpanningForest& forest);

}  // namespace undercroft
