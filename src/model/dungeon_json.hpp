#pragma once

#include <stop_token>

#include "model/dungeon.hpp"

namespace undercroft {

inline constexpr std::string_view dungeon_format = "undercroft-dungeon";
inline constexpr int dungeon_version = 2;

/// The content of a dungeon file, one room or opening to a line.
void write_dungeon(const Dungeon& dungeon, const ByteSink& sink, const std::stop_token& stop = {});
std::string write_dungeon(const Dungeon& dungeon);

/// In cells. No coordinate in a file may be larger.
inline constexpr int longest_level_side = 100'000'000;

/// Throws an Error if a file of this dungeon and its places would be refused as too large.
void require_within_limits(const Dungeon& world);

struct DungeonFile {
    /// Without the lists of a dungeon.
    SharedJson json;
    /// Empty if the file's "format" is another.
    std::optional<Dungeon> dungeon;
};

/// Reads an item at a time, since a novel as one JSON tree would take gigabytes. Refuses, by their place, ids and
/// coordinates that could not be used safely. It does not run the checks.
DungeonFile read_dungeon(const ByteSource& source, std::vector<std::string>& warnings);

}  // namespace undercroft
