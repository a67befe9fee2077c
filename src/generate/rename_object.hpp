#pragma once

#include "params/recipe.hpp"

namespace undercroft {

/// Every table and edit that places one kind of object places another instead. The `objects` table is left alone.
void rename_placed_objects(Recipe& recipe, const std::string& from, const std::string& to);

}  // namespace undercroft
