#pragma once

#include "generate/common/technique.hpp"

namespace undercroft::editing {

/// Carries out the recipe's hand edits.
GenerationPass pass();

/// Those from `first` on. A room that one of them makes is stocked at once if the user asked, so that later edits find
/// its furniture.
void make_edits(Dungeon& dungeon, size_t first, const RunContext& run);

/// Whether any hand edit has taken effect.
bool is_edited(const Dungeon& dungeon);

/// An edit may break any promise of a technique on purpose. These rules stand in for them all: every room can be
/// reached, no play strands the player, and no lock can be walked around.
void check_edited(const Dungeon& dungeon, const Links& links, Faults& faults);

}  // namespace undercroft::editing
