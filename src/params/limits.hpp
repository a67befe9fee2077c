#pragma once

#include "base/files.hpp"

// What a file may hold. Each is listed in docs/limits.md.
namespace undercroft {

inline constexpr size_t largest_text = 16 * megabyte;
/// For a file that is read whole. A saved dungeon is read as a stream, and may be as large as any text can make it.
inline constexpr size_t largest_file = 256 * megabyte;
inline constexpr size_t largest_dungeon_file = 16'384 * megabyte;
inline constexpr int deepest_json = 64;
/// Those held at once, so the lists of a saved dungeon count for one item each.
inline constexpr int most_json_values = 5'000'000;
inline constexpr int most_json_members = 10'000;

}  // namespace undercroft
