#pragma once

#include <filesystem>

#include "params/limits.hpp"
#include "params/recipe.hpp"

namespace undercroft {

/// An encoding's name, such as WINDOWS-1250, that overrules the detector. Empty leaves it to that.
struct Encoding {
    std::string name;

    bool operator==(const Encoding&) const = default;
};

/// Throws a UsageError if the system has no such encoding.
Encoding encoding_named(const std::string& name);

/// Text as UTF-8. One whose encoding had to be detected adds a warning that names it.
/// Throws an Error, without the file's name, that says what the bytes are instead.
std::string as_utf8(std::string_view bytes, const Encoding& encoding, std::vector<std::string>& warnings);

/// A file's bytes as a recipe holds text. Its name's ending says whether it is HTML or Markdown. Throws as as_utf8
/// does, and if the bytes are too many.
SharedText decode_text(std::string_view bytes, const std::filesystem::path& name, const Encoding& encoding,
                       std::vector<std::string>& warnings);

/// "-" is standard input.
SharedText read_text(const std::filesystem::path& path, const Encoding& encoding, std::vector<std::string>& warnings);
/// What to tell the owner of a text so long that its map may not fit in memory.
std::optional<std::string> memory_warning(size_t text_bytes);

}  // namespace undercroft
