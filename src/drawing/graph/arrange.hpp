#pragma once

#include "drawing/drawing.hpp"
#include "dungeon/graph.hpp"

namespace undercroft {

/// Where a graph's labels go, which decides how its nodes are spaced.
enum class Lettering : uint8_t {
    /// Numbers, within the nodes.
    inside,
    /// Words, under the nodes.
    below,
    /// A tree of names, indented, with a row for each.
    beside
};

/// A graph laid out from top to bottom, in the units of a Drawing.
struct Arrangement {
    /// By node.
    std::vector<Vec> centres;
    double radius = 1;
    Lettering lettering = Lettering::inside;
    /// It holds the nodes, their labels and, at its foot, the legend.
    Rect page;
    /// The legend's north-west corner.
    Vec legend;

    /// The node under a place on the page.
    std::optional<int> node_at(Vec place) const;
};

/// A path of nodes of one group runs straight down, and what branches from it stands to either side.
Arrangement arrange(const Graph& graph);

}  // namespace undercroft
