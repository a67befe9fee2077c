#pragma once

#include "generate/techniques/shorthand/explain/colouring.hpp"

namespace undercroft::shorthand {

/// One rule as it applied to one word.
struct AppliedRule {
    /// The piece of text that set it off. Empty for a default or a note.
    std::string written;
    TextRole role = TextRole::plain;
    std::string outcome;
};

/// Why a room is as it is, found by reading its level's text again. Empty for a room that no word made.
std::vector<AppliedRule> explain_room(const Dungeon& dungeon, RoomRef ref);

/// "thick iron door", "low wall"
std::string describe(const SymbolMeaning& symbol);

/// A room's word, in the recipe's whole text.
std::optional<TextRange> word_of(const Dungeon& dungeon, RoomRef ref);
/// Where a level's first word starts.
int start_of_level(const Dungeon& dungeon, int level);
/// The last level to start at or before a place in the text, or else the first.
int level_at(const Dungeon& dungeon, int offset);
/// The room that a place in the text belongs to: the last word to start at or before it on its line, or else the
/// next word on that line.
std::optional<RoomRef> room_at(const Dungeon& dungeon, int offset);

}  // namespace undercroft::shorthand
