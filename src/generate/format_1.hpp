#pragma once

#include "model/dungeon.hpp"

// Format 1 said in words what format 2 has fields for. Nothing else reads meaning from a style or a message.
namespace undercroft {

/// Before it is completed. Format 1 had no round rooms, so its walls stay square.
Recipe with_square_rooms(Recipe recipe);
/// Likewise. Format 1 had no rules, so its key gets no numbers.
Recipe without_rules(Recipe recipe);

// These two take a complete recipe.
Recipe with_fields_for_words(Recipe recipe);
/// Format 1 pinned rooms, but not the corridors drawn to them. Those are reserved on the seed that they were drawn on.
Recipe with_pinned_corridors(Recipe recipe);
/// All but its recipe.
void upgrade_from_format_1(Dungeon& dungeon);

}  // namespace undercroft
