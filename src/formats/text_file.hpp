#pragma once

#include <filesystem>

#include "params/limits.hpp"
#include "params/recipe.hpp"

namespace undercroft {

/// Text in any encoding that can be recognised, as UTF-8. One that had to be guessed adds a warning.
/// Throws an Error, without the file's name, that says what the bytes are instead.
std::string as_utf8(std::string_view bytes, std::vector<std::string>& warnings);

/// A file's bytes as a recipe holds text. Throws as as_utf8 does, and if they are too many.
SharedText decode_text(std::string_view bytes, std::vector<std::string>& warnings);

/// "-" is standard input.
SharedText read_text(const std::filesystem::path& path, std::vector<std::string>& warnings);

/// What to tell the owner of a text so long that its map may not fit in memory.
std::optional<std::string> memory_warning(size_t text_bytes);

}  // namespace undercroft
