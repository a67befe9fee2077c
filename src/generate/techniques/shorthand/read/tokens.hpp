#pragma once

#include "generate/techniques/shorthand/notation/notation.hpp"

namespace undercroft::shorthand {

enum class GlyphKind : uint8_t { upper, lower, caseless, space, digit, other };

/// A character in its plain form, or a letter with its accents. A long dash is two, and an ellipsis three.
struct Glyph {
    GlyphKind kind = GlyphKind::other;
    /// 0 for a letter that carries separate accents, since such a letter is never a direction.
    char32_t code = 0;
    TextRange source;

    bool is_letter() const { return kind <= GlyphKind::caseless; }
    bool is_slash() const { return code == '/' || code == '\\'; }
};

enum class TokenKind : uint8_t { word, door, feature, hyphen, number, ampersand, plus, open, close, stray };

struct Token {
    TokenKind kind = TokenKind::word;
    /// Its glyphs, the end excluded. They count columns too.
    int begin = 0;
    int end = 0;
    const SymbolMeaning* symbol = nullptr;
    /// How many groups a closing mark ends: its own, and any left open within.
    int closes = 0;
    /// A number's value, to the nearest cell.
    int cells = 0;
    /// Wrapping starts a new row here.
    bool starts_row = false;
};

/// One line of the text, with its groups matched and its breaks chosen.
struct TokenizedLine {
    std::vector<Glyph> glyphs;
    std::vector<Token> tokens;

    TextRange source_of(const Token& token) const {
        return {glyphs[token.begin].source.begin, glyphs[token.end - 1].source.end};
    }
};

TokenizedLine read_line(std::string_view text, TextRange range, const Notation& notation);

inline std::string_view text_in(std::string_view text, TextRange range) {
    return text.substr(range.begin, range.end - range.begin);
}

/// The runs of lines between blank ones.
std::vector<TextRange> paragraphs_of(std::string_view text);

}  // namespace undercroft::shorthand
