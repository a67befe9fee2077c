#pragma once

#include <algorithm>
#include <array>
#include <span>
#include "generate/game_rules/encounters.hpp"
#include "generate/passes/stocking/story.hpp"
#include "generate/passes/stocking/territory.hpp"

namespace undercroft::stocking {

/// The kinds of creature that were met last, so that the next are others.
struct RecentCreatures {
    std::array<const game_rules::Monster*, 5> kinds{};

    void add(const game_rules::Monster* kind) {
        std::shift_right(kinds.begin(), kinds.end(), 1);
        kinds.front() = kind;
    }
};

/// What makes one band better than another that the budget allows.
struct BandWishes {
    std::span<const game_rules::Monster* const> met;
    /// The floor that it must stand on.
    int cells = INT32_MAX;
    /// The profiles of which it should be, if one of them is to be a leader.
    const std::vector<std::string>* leaders = nullptr;
};

/// What the stocking of every level draws on.
struct StockingContext {
    explicit StockingContext(const Dungeon& whole, bool with_words = true);

    const Dungeon& dungeon;
    /// Without words the same things are placed, and nothing is said of them.
    bool wants_words;
    Story story;
    const StockingSettings& settings = story.settings;
    const StockingTheme& theme = *story.theme;
    /// Says what the caves of a built place are, and how they look. Otherwise it is the story's theme.
    std::shared_ptr<const StockingTheme> cave_theme;
    Random random;
    std::vector<std::vector<Landing>> landings;
    Territory territory;
    /// For each level, how many rooms that are no corridors come before it. Empty in a book.
    std::vector<int> rooms_before;
    /// Rooms take turns at the theme's phrases. Turns from this one on are spare.
    int turn_count = 0;
    /// For each faction, and then for the vermin.
    std::vector<game_rules::Roster> rosters;

    /// That of a level's first room.
    int first_turn(int level) const;
    /// How hard things are at a depth, as a place in the theme's grades.
    int threat_at(int depth) const { return depth * 3 / 4 + settings.danger - 40; }
    game_rules::Difficulty difficulty_at(int depth) const {
        return game_rules::difficulty_at(std::clamp(depth + settings.danger - 50, 0, 100));
    }
    /// The best of a few encounters from one of the rosters.
    game_rules::Encounter roll_band(int roster, int depth, Random& dice, const BandWishes& wishes) const;
};

}  // namespace undercroft::stocking
