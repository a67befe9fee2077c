#pragma once

#include "model/dungeon.hpp"

// Format 1 said in words what format 2 has fields for. Nothing else reads meaning from a style or a message.
namespace undercroft {

/// The recipe must be complete.
Recipe recipe_from_format_1(Recipe recipe);
/// All but its recipe.
void upgrade_from_format_1(Dungeon& dungeon);

}  // namespace undercroft
