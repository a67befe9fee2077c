#pragma once

#include "params/recipe.hpp"
#include "params/table.hpp"

#include <string>
#include <vector>

namespace undercroft {

/// The table `recipes`: a world's own recipes for its places, by the names that its designs call them.
const TypedTable<NamedValues<SharedJson>>& recipes_table();

/// Those, and then the built-in presets.
std::vector<std::string> place_recipe_names(const Recipe& world);

}  // namespace undercroft
