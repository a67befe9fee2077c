#pragma once

#include "generate/passes/stocking/phrase_picker.hpp"

namespace undercroft::stocking {

/// What the stocking of every level draws on.
struct StockingContext {
    explicit StockingContext(const Dungeon& whole);

    const Dungeon& dungeon;
    StockingSettings settings;
    std::shared_ptr<const StockingTheme> theme;
    /// Says what the caves of a built place are, and how they look. Otherwise it is the same as `theme`.
    std::shared_ptr<const StockingTheme> cave_theme;
    Random random;
    PhraseVariables variables;
    std::vector<std::vector<Landing>> landings;
    /// For each room of each level, how far it lies from the start: 0 to 100.
    std::vector<std::vector<uint8_t>> depths;

    /// Where one of the theme's `masters` waits: the goal, or without one a large room far in.
    std::optional<RoomRef> boss_room;

    /// How hard things are at a depth, as a place in the theme's grades.
    int threat_at(int depth) const { return depth * 3 / 4 + settings.danger - 40; }
};

}  // namespace undercroft::stocking
