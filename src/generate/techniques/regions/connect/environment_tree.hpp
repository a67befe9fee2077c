#pragma once

#include "analysis/graph.hpp"

namespace undercroft::regions {

/// Themes as nodes, in order of their distance from the entrance, and staircases and links as edges. The tree's edges
/// come first, each from parent to child, and then those that close loops.
Graph environment_tree(const Dungeon& dungeon);

}  // namespace undercroft::regions
