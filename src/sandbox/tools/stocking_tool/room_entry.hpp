#pragma once

#include "generate/passes/stocking/choices.hpp"
#include "io/export/room_key/room_key.hpp"

namespace undercroft::sandbox::stocking_tool {

/// A monster, a trap or a treasure, in the key's words.
struct ContentLine {
    std::string words;
    std::string stats;
    std::optional<StoryPart> part;
};

/// A room's entry in the key, sorted by what the user can change.
struct RoomEntry {
    std::string read_aloud;
    /// What stocking rolled, for each ContentKind.
    std::array<std::vector<ContentLine>, names_of(stocking::ContentKind{}).size()> contents;
    /// The story's things, oddities, secret doors, locks, keys and whatever was placed by hand.
    std::vector<RoomKeyLine> others;

    const std::vector<ContentLine>& lines(stocking::ContentKind kind) const {
        return contents[static_cast<size_t>(kind)];
    }
};

RoomEntry room_entry_of(const Dungeon& dungeon, RoomRef ref, const std::vector<RoomKeyLine>& door_lines);

}  // namespace undercroft::sandbox::stocking_tool
