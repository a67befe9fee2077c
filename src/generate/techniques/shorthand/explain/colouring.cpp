#include "generate/techniques/shorthand/explain/colouring.hpp"

#include "base/unicode.hpp"
#include "generate/techniques/shorthand/read/tokens.hpp"

namespace undercroft::shorthand {
namespace {

TextRole role_in_word(const Glyph& glyph, const Notation& notation) {
    if (glyph.is_letter())
        return notation.compass.contains(to_lower(glyph.code)) ? TextRole::direction : TextRole::plain;
    return glyph.is_slash() || glyph.code == '\'' ? TextRole::shape : TextRole::feature;
}

TextRole role_of(TokenKind kind) {
    switch (kind) {
    case TokenKind::door: return TextRole::door;
    case TokenKind::feature: return TextRole::feature;
    case TokenKind::hyphen:
    case TokenKind::number: return TextRole::hallway;
    case TokenKind::stray: return TextRole::plain;
    default: return TextRole::link;
    }
}

}  // namespace

std::vector<ColouredSpan> colour_line(std::string_view text, const Notation& notation) {
    const TokenizedLine line = read_line(text, {0, static_cast<int>(text.size())}, notation);
    std::vector<ColouredSpan> spans;
    const auto add = [&](TextRange source, TextRole role) {
        // A long dash is two tokens in one place, and a slash may touch two words.
        if (role == TextRole::plain || (!spans.empty() && spans.back().source.end > source.begin)) return;
        if (!spans.empty() && spans.back().role == role && spans.back().source.end == source.begin) {
            spans.back().source.end = source.end;
        } else {
            spans.push_back({source, role});
        }
    };
    const auto add_slash = [&](int i) {
        if (i >= 0 && i < std::ssize(line.glyphs) && line.glyphs[i].is_slash())
            add(line.glyphs[i].source, TextRole::shape);
    };
    for (const Token& token : line.tokens) {
        if (token.kind != TokenKind::word) {
            add(line.source_of(token), role_of(token.kind));
            continue;
        }
        add_slash(token.begin - 1);
        int letters = 0;
        for (int i = token.begin; i < token.end && letters < notation.settings.longest_word; ++i) {
            add(line.glyphs[i].source, role_in_word(line.glyphs[i], notation));
            letters += line.glyphs[i].is_letter();
        }
        add_slash(token.end);
    }
    return spans;
}

std::optional<TextRange> word_around(std::string_view text, int offset, const Notation& notation) {
    const TokenizedLine line = read_line(text, {0, static_cast<int>(text.size())}, notation);
    for (const Token& token : line.tokens) {
        const TextRange source = line.source_of(token);
        const bool is_word = token.kind == TokenKind::word || token.kind == TokenKind::number;
        if (is_word && offset >= source.begin && offset <= source.end) return source;
    }
    return std::nullopt;
}

}  // namespace undercroft::shorthand
