#pragma once

#include "analysis/graph.hpp"
#include "render/marks/drawing.hpp"

namespace undercroft {

/// Where a graph's labels go, which decides how its nodes are spaced.
enum class NodeLabelPlacement : uint8_t {
    /// Numbers, within the nodes.
    inside,
    /// Words, under the nodes.
    below,
    /// A tree of names, indented, with a row for each.
    beside
};

/// A graph laid out from top to bottom, in the units of a Drawing.
struct GraphLayout {
    /// By node.
    std::vector<Vec> centres;
    double radius = 1;
    NodeLabelPlacement label_placement = NodeLabelPlacement::inside;
    /// It holds the nodes, their labels and, at its foot, the legend.
    Rect page;
    /// The legend's north-west corner.
    Vec legend;
    /// By node, if they are coloured as on the map and not by group.
    std::vector<Colour> colours;
    /// An indented tree has no space for the links that close loops, so it marks their ends with letters. By node, the
    /// loops that end there, counted from 0; and by loop, its link.
    std::vector<std::vector<int>> loop_ends;
    std::vector<int> loops;

    /// The node under a place on the page.
    std::optional<int> node_at(Vec place) const;
    /// What a pane this many units tall shows: the page, or if its rows of names would be too small, those round a
    /// node.
    Rect part_around(int node, int height) const;
};

/// A path of nodes of one group runs straight down, and what branches from it stands to either side.
/// With the colours of its themes it is an environment tree, and is always indented.
GraphLayout arrange(const Graph& graph, std::vector<Colour> colours = {});

/// For each node of an environment tree, its theme's colour on the map. Empty for any other graph.
std::vector<Colour> theme_colours(const Dungeon& dungeon, const Graph& graph);

}  // namespace undercroft
