#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace undercroft {

/// The only ending with two dots.
inline constexpr std::string_view foundry_ending = ".foundry.json";

/// A file's name as it is written, cut where its ending starts.
struct NameParts {
    std::string stem;
    std::string ending;
};
NameParts name_parts_of(const std::filesystem::path& path);

}  // namespace undercroft
