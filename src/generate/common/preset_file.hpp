#pragma once

#include <string>
#include <vector>
#include "params/recipe.hpp"

namespace undercroft {

/// A file of presets/, by its name without the ending.
Recipe built_in_preset(std::string_view id);
/// In order.
std::vector<std::string> built_in_preset_ids();

/// What the sandbox opens on.
inline constexpr std::string_view opening_preset = "drowned-abbey";

}  // namespace undercroft
