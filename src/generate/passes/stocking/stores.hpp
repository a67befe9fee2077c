#pragma once

#include "generate/passes/stocking/dealer.hpp"

namespace undercroft::stocking {

/// What the stocking of every level draws on.
struct Stores {
    explicit Stores(const Dungeon& whole);

    const Dungeon& dungeon;
    Settings settings;
    std::shared_ptr<const Theme> theme;
    Random random;
    Lore lore;
    std::vector<std::vector<Landing>> landings;
    /// For each room of each level, how far it lies from the start: 0 to 100.
    std::vector<std::vector<uint8_t>> depths;

    /// Where the master waits: the goal, or without one a large room far in.
    std::optional<RoomRef> lair;

    /// How hard things are at a depth, as a place in the theme's grades.
    int threat_at(int depth) const { return depth * 3 / 4 + settings.danger - 40; }
};

}  // namespace undercroft::stocking
