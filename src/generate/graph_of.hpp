#pragma once

#include "analysis/graph.hpp"

namespace undercroft {

/// Whether graph_of gives one graph for the whole dungeon, whatever the level.
bool has_own_graph(const Dungeon& dungeon);

/// The technique's own structure if it has one, or else which rooms meet on this level, looking through corridors. One
/// that serves more than two rooms is a node itself, with no label. Each place has a node of its own.
Graph graph_of(const Dungeon& dungeon, int level);
}  // namespace undercroft
