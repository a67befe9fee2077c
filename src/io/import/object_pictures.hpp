#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "params/recipe.hpp"

namespace undercroft {

/// Replaces each `picture` that names a file, from this folder, by that file's content. One that cannot be read, named
/// or held, stays as it is and adds a warning. Returns whether the recipe changed.
bool embed_object_pictures(Recipe& recipe, const std::filesystem::path& folder, std::vector<std::string>& warnings);

}  // namespace undercroft
