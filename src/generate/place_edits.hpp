#pragma once

#include "generate/passes/places/place_tables.hpp"
#include "model/dungeon.hpp"

#include <optional>
#include <string>

namespace undercroft {

// Once a place has been changed, its whole recipe is kept in the table `place_edits` of the map outside it. It then
// takes only its surroundings from that map, and the inherited parameters that it has not set otherwise.

Recipe with_place_edited(Recipe outer, const std::string& handle, const Recipe& inner);
Recipe without_place_edit(Recipe outer, const std::string& handle);

/// Complete but for its view, with the surroundings of the place as built. Nothing if it has not been changed.
std::optional<Recipe> edited_place(const Recipe& outer, const Place& built);

/// One entry of that table, without surroundings. `index` is for the place of a mistake.
Recipe recipe_of_edit(const Recipe& outer, const places::PlaceEdit& edit, size_t index);

/// Gives a place the outer map's value of each parameter that is `inherited`.
void inherit_params(const Recipe& outer, Recipe& inner);

}  // namespace undercroft
