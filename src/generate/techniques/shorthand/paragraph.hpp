#pragma once

#include "generate/techniques/shorthand/read/tokens.hpp"

namespace undercroft::shorthand {

/// Groups within more groups than this are plain text.
inline constexpr int deepest_branch = 8;

/// What stands between a letter and the one before it, or at an end of a word.
enum class Divider : uint8_t { none, apostrophe, slash, backslash };

struct Letter {
    TextRange source;
    GlyphKind kind = GlyphKind::lower;
    /// In lower case.
    char32_t code = 0;
    std::optional<Direction> direction;
    Divider before = Divider::none;
};

struct WrittenFeature {
    const Symbol* symbol = nullptr;
    int letters_before = 0;
    /// It comes straight after a letter, inside the word, so that letter may aim it.
    bool follows_letter = false;
};

/// A piece of hallway, in cells.
struct Stretch {
    int length = 0;
    int width = letter_cells;
    /// What stands along it, if anything.
    const Symbol* feature = nullptr;
};

struct Hallway {
    std::vector<Stretch> stretches;
    TextRange source;
    bool capped = false;

    bool empty() const { return stretches.empty(); }
    int length() const {
        int total = 0;
        for (const Stretch& stretch : stretches) total += stretch.length;
        return total;
    }
};

/// A word, and what is written between it and the next word of its row.
struct Word {
    TextRange source;
    std::vector<Letter> letters;
    Divider opening_slash = Divider::none;
    Divider closing_slash = Divider::none;
    std::vector<WrittenFeature> features;

    const Symbol* door = nullptr;
    /// A door at the far end of its junction.
    const Symbol* far_door = nullptr;
    Hallway hallway;
    /// An `&` stands after it, or before it.
    bool shares_east_wall = false;
    bool shares_west_wall = false;
    /// The rows that branch from it: its groups, and the arms of the junction after it.
    std::vector<int> groups;
    std::vector<int> arms;
};

/// Words from west to east: a line, or a branch.
struct Row {
    std::vector<int> words;
    /// What is written before the first word.
    Hallway lead;
    const Symbol* door = nullptr;
};

/// The text of one level, read. Words are in the order of the text, and a word's index is its room's.
struct Paragraph {
    std::vector<Word> words;
    std::vector<Row> rows;
    /// The rows that are not branches, north to south.
    std::vector<int> lines;
    std::vector<Note> notes;
};

Paragraph read_paragraph(std::string_view text, const Notation& notation);

}  // namespace undercroft::shorthand
