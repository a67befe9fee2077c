#pragma once

#include "generate/common/preset_file.hpp"

namespace undercroft {

struct Preset {
    /// Its file's name, without the folder or the ending.
    std::string id;
    /// As the file has it: missing values are not filled in.
    Recipe recipe;
};

/// The files of presets/, in the order of their names.
const std::vector<Preset>& built_in_presets();

/// The recipe of a technique or a built-in preset, and the names of them all.
std::optional<Recipe> built_in(std::string_view name);
std::vector<std::string> built_in_names();

}  // namespace undercroft
