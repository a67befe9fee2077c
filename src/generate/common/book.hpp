#pragma once

#include <algorithm>
#include <span>

#include "model/dungeon.hpp"

// A book is the map of a text with many levels. There a pass decides each level from that level and a few facts about
// its place, never from the rooms of the others, so that typing in one paragraph leaves the rest as they were.
namespace undercroft {

inline constexpr int most_levels_outside_a_book = 30;

inline bool is_book(const Dungeon& dungeon) {
    return dungeon.recipe.text && dungeon.level_count() > most_levels_outside_a_book;
}

/// The levels that the whole is judged by: all of them, or the first of a book.
inline std::span<const LevelEntry> sample_levels(const Dungeon& dungeon) {
    return std::span(dungeon.levels).first(is_book(dungeon) ? most_levels_outside_a_book : dungeon.levels.size());
}

/// What picks a level's random streams, and is never negative. It is its index, so a text keeps its dice as it grows
/// into a book. For the later levels it is a hash of their first words, which a new paragraph above does not change.
int stream_number_of(const Dungeon& dungeon, int level);

/// What `stream_number_of` takes from a level's place in a book. It is the same for all the later levels.
inline int stream_place_of(int level) {
    return std::min(level, most_levels_outside_a_book);
}

/// The same landings, without saying which level they are on.
std::vector<Landing> without_level(std::vector<Landing> landings);

}  // namespace undercroft
