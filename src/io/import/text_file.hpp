#pragma once

#include <filesystem>

#include "io/import/encoding.hpp"
#include "params/limits.hpp"
#include "params/recipe.hpp"

namespace undercroft {

/// A file's bytes as a recipe holds text. Its name's ending says whether it is HTML or Markdown. Throws as as_utf8
/// does, and if the bytes are too many.
SharedText decode_text(std::string_view bytes, const std::filesystem::path& name, const Encoding& encoding,
                       std::vector<std::string>& warnings);

/// JSON copied from a chat or a README comes between two lines of ```. Its lines keep their numbers.
std::string_view without_fence(std::string_view json);

/// "-" is standard input.
SharedText read_text(const std::filesystem::path& path, const Encoding& encoding, std::vector<std::string>& warnings);

}  // namespace undercroft
