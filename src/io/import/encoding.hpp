#pragma once

#include <string>
#include <string_view>
#include <vector>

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

}  // namespace undercroft
