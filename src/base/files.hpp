#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace undercroft {

inline constexpr size_t megabyte = size_t{1} << 20;

/// The whole file, or standard input for "-". Refuses one larger than the limit.
std::string read_file(const std::filesystem::path& path, size_t limit);

/// Writes through a temporary name and a rename, so that a failure leaves an existing file as it was.
void write_file(const std::filesystem::path& path, std::string_view content);

/// The file's ending in lower case, with its dot.
std::string ending_of(const std::filesystem::path& path);

}  // namespace undercroft
