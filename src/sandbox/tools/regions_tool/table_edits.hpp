#pragma once

#include "generate/regions/tables.hpp"

/// Edits that reach beyond one table. Like those they are made of, they throw an Error at a mistake.
namespace undercroft::sandbox::regions_tool {

/// Designs, conditions, regions and the query that name the keyword follow it.
Recipe rename_keyword(Recipe recipe, const std::string& from, const std::string& to);

/// The view's hiding, fading and solo follow it.
Recipe rename_layer_and_view(Recipe recipe, const std::string& from, const std::string& to);

/// The view and the catalog forget it.
Recipe remove_layer(Recipe recipe, const std::string& name);

}  // namespace undercroft::sandbox::regions_tool
