#pragma once

#include "params/recipe.hpp"

namespace undercroft {

struct Preset {
    /// Its file's name, without the folder or the ending.
    std::string id;
    /// As the file has it: missing values are not filled in.
    Recipe recipe;
};

/// The files of presets/, in the order of their names.
const std::vector<Preset>& built_in_presets();

/// One of those, by its id.
Recipe built_in_preset(std::string_view id);

/// What the sandbox opens on.
inline constexpr std::string_view opening_preset = "drowned-abbey";

}  // namespace undercroft
