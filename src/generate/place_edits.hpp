#pragma once

#include "generate/passes/places/place_tables.hpp"
#include "model/dungeon.hpp"

#include <optional>
#include <set>
#include <string>
#include <vector>

namespace undercroft {

// Once a place has been changed, its whole recipe is kept in the table `place_edits` of the map outside it. It then
// takes only its surroundings from that map, and the inherited parameters that it has not set otherwise.

Recipe with_place_edited(Recipe outer, const std::string& handle, const Recipe& inner);
Recipe without_place_edit(Recipe outer, const std::string& handle);

/// Complete but for its view, with the surroundings of the place as built. Nothing if it has not been changed.
std::optional<Recipe> edited_place(const Recipe& outer, const Place& built);

/// The same, without surroundings. `edits` is that table, for a caller that asks about many places.
std::optional<Recipe> edited_recipe(const Recipe& outer, const std::vector<places::PlaceEdit>& edits,
                                    const std::string& handle);

/// Those of the places that have been changed. A saved map opens with a mistake in the table, and then none has.
std::set<std::string> edited_handles(const Recipe& outer);

/// The recipe with the other's table in place of its own.
Recipe with_place_edits_from(Recipe recipe, const Recipe& other);

/// Gives a place the outer map's value of each parameter that is `inherited`.
void inherit_params(const Recipe& outer, Recipe& inner);

}  // namespace undercroft
