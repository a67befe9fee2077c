#pragma once

#include "analysis/graph.hpp"

namespace undercroft::mission {

/// A node for each room of each path, in the order in which they grew. Its groups are the kinds of path, in the order
/// of PathKind. Locks and secret doors are read from the map.
Graph quest_graph(const Dungeon& dungeon);

}  // namespace undercroft::mission
