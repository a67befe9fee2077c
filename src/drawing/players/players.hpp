#pragma once

#include "drawing/view.hpp"
#include "dungeon/dungeon.hpp"

namespace undercroft {

/// The view parameters that say what the players have found.
const std::vector<Param>& discovery_params();

/// A dungeon as its audience may see it, with the view to draw it by in its recipe. The game master's is unchanged.
/// For players, the levels in `levels` lose every secret, and the others must not be used.
Dungeon as_shown(const Dungeon& dungeon, LevelRange levels, const Values& view);

}  // namespace undercroft
