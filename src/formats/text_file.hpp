#pragma once

#include <filesystem>

#include "base/files.hpp"
#include "params/recipe.hpp"

namespace undercroft {

inline constexpr size_t largest_text = 16 * megabyte;

/// A file's bytes as a recipe holds text. Throws an Error, without the file's name, if they are not UTF-8 text.
SharedText decode_text(std::string_view bytes);

/// "-" is standard input.
SharedText read_text(const std::filesystem::path& path);

}  // namespace undercroft
