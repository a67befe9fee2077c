#pragma once

#include "base/files.hpp"

// What a file may hold. Each is listed in docs/limits.md.
namespace undercroft {

inline constexpr size_t largest_text = 16 * megabyte;
inline constexpr size_t largest_file = 256 * megabyte;

inline constexpr int deepest_json = 64;
/// Names count too. This many still fit in 2 GB of memory.
inline constexpr int most_json_values = 25'000'000;
inline constexpr int most_json_members = 10'000;

/// Whether a file of this JSON would be opened.
bool is_within_limits(std::string_view json);

}  // namespace undercroft
