#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "params/recipe.hpp"

namespace undercroft {

inline constexpr size_t largest_table_file = 8 * megabyte;

/// Puts a file's JSON into a recipe as one of its tables, as stocking::use_theme_file does.
using UseTableFile = void (*)(Recipe&, std::string_view json);

/// Uses the bytes of a theme or of a game's rules, however an editor saved them. An Error names the file.
void use_table_file(Recipe& recipe, std::string_view bytes, const std::filesystem::path& name, UseTableFile use,
                    std::vector<std::string>& warnings);

}  // namespace undercroft
