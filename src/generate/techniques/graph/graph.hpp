#pragma once

#include "generate/common/technique.hpp"

namespace undercroft::graph {

Technique technique();

/// Writes where a dungeon's rooms stand into a recipe, so that they stay there when its graph is changed. It does
/// nothing for a dungeon of another technique.
void keep_layout(Recipe& next, const Dungeon& shown);

}  // namespace undercroft::graph
