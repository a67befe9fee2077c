#pragma once

#include "model/dungeon.hpp"

namespace undercroft::sandbox::shorthand_tool {

struct PlacedNote {
    /// In the dungeon, which must outlive this.
    const Note* note = nullptr;
    /// In the recipe's whole text.
    std::optional<TextRange> source;
    /// Empty for a note that points at no level and no place.
    std::optional<int> level;
};

/// Notes that say the same thing of different places.
struct NoteGroup {
    /// What they have in common. A number that differs is given as a range.
    std::string message;
    bool repairs = false;
    std::vector<PlacedNote> notes;
};

/// The notes on these levels, on their text, and on no place. Repairs come last, and otherwise the first met comes
/// first.
std::vector<NoteGroup> group_notes(const Dungeon& dungeon, LevelRange levels);

/// The word or marks at a place, with a little of what follows, on one line.
std::string quote_place(std::string_view text, TextRange source);

}  // namespace undercroft::sandbox::shorthand_tool
