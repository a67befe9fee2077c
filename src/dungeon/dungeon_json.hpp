#pragma once

#include "dungeon/dungeon.hpp"

namespace undercroft {

inline constexpr std::string_view dungeon_format = "undercroft-dungeon";
inline constexpr int dungeon_version = 1;

/// The content of a dungeon file, one room or opening to a line.
std::string write_dungeon(const Dungeon& dungeon);

/// Refuses, by their place, ids and coordinates that could not be used safely. It does not run the checks.
Dungeon read_dungeon(const Field& file, std::vector<std::string>& warnings);

}  // namespace undercroft
