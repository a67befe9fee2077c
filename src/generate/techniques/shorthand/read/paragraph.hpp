#pragma once

#include "generate/techniques/shorthand/read/tokens.hpp"

namespace undercroft::shorthand {

/// Groups within more groups than this are plain text.
inline constexpr int deepest_branch = 8;

/// What stands between a letter and the one before it, or at an end of a word.
enum class LetterDivider : uint8_t { none, apostrophe, slash, backslash };

struct WordLetter {
    TextRange source;
    GlyphKind kind = GlyphKind::lower;
    /// In lower case.
    char32_t code = 0;
    std::optional<LetterDirection> direction;
    LetterDivider before = LetterDivider::none;
};

struct WrittenFeature {
    const SymbolMeaning* symbol = nullptr;
    int letters_before = 0;
    /// It comes straight after a letter, inside the word, so that letter may aim it.
    bool follows_letter = false;
};

/// A piece of hallway, in cells.
struct HallwayStretch {
    int length = 0;
    int width = letter_cells;
    /// What stands along it, if anything.
    const SymbolMeaning* feature = nullptr;
};

struct WrittenHallway {
    std::vector<HallwayStretch> stretches;
    TextRange source;
    bool capped = false;

    bool empty() const { return stretches.empty(); }
    int length() const {
        int total = 0;
        for (const HallwayStretch& stretch : stretches) total += stretch.length;
        return total;
    }
};

/// A word, and what is written between it and the next word of its row.
struct ParsedWord {
    TextRange source;
    std::vector<WordLetter> letters;
    LetterDivider opening_slash = LetterDivider::none;
    LetterDivider closing_slash = LetterDivider::none;
    std::vector<WrittenFeature> features;

    const SymbolMeaning* door = nullptr;
    /// A door at the far end of its junction.
    const SymbolMeaning* far_door = nullptr;
    WrittenHallway hallway;
    /// An `&` stands after it, or before it.
    bool shares_east_wall = false;
    bool shares_west_wall = false;
    /// The rows that branch from it: its groups, and the arms of the junction after it.
    std::vector<int> groups;
    std::vector<int> arms;
};

/// Words from west to east: a line, or a branch.
struct WordRow {
    std::vector<int> words;
    /// What is written before the first word.
    WrittenHallway lead;
    const SymbolMeaning* door = nullptr;
};

/// The text of one level, read. Words are in the order of the text, and a word's index is its room's.
struct ParsedParagraph {
    std::vector<ParsedWord> words;
    std::vector<WordRow> rows;
    /// The rows that are not branches, north to south.
    std::vector<int> lines;
    std::vector<Note> notes;
};

ParsedParagraph read_paragraph(std::string_view text, const Notation& notation);

}  // namespace undercroft::shorthand
