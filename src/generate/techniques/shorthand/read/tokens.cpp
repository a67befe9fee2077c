#include "generate/techniques/shorthand/read/tokens.hpp"

#include "base/unicode.hpp"

namespace undercroft::shorthand {
namespace {

/// Words tied by a group or a written join stay on one row up to this length, however short the wrap.
constexpr int longest_tie = 80;

GlyphKind glyph_kind(char32_t code) {
    switch (kind_of(code)) {
    case CharacterKind::upper: return GlyphKind::upper;
    case CharacterKind::lower: return GlyphKind::lower;
    case CharacterKind::caseless: return GlyphKind::caseless;
    case CharacterKind::space: return GlyphKind::space;
    default: return code >= '0' && code <= '9' ? GlyphKind::digit : GlyphKind::other;
    }
}

/// Greek writes its question mark as a semicolon, and its semicolon as a raised dot.
char32_t as_after_greek(char32_t code) {
    return code == ';' ? U'?' : code == U'·' ? U';' : code;
}

bool is_greek(char32_t code) {
    return (code >= 0x370 && code <= 0x3FF) || (code >= 0x1F00 && code <= 0x1FFF);
}

/// Signs that are part of a word's spelling between two letters, as in Catalan's l·l and Hebrew's abbreviations.
bool is_spelling_sign(char32_t code) {
    return code == U'·' || code == U'‧' || code == 0x5F3 || code == 0x5F4 || code == U'՛';
}

/// Armenian writes these over a word's stressed vowel, where other scripts put theirs after the word.
bool belongs_after_word(char32_t code) {
    return code == U'՞' || code == U'՜';
}

std::vector<Glyph> glyphs_of(std::string_view text, TextRange range) {
    std::vector<Glyph> glyphs;
    glyphs.reserve(range.end - range.begin);
    char32_t after_word = 0;
    const auto end_word = [&] {
        if (after_word == 0) return;
        const int end = glyphs.back().source.end;
        glyphs.push_back({GlyphKind::other, std::exchange(after_word, 0), {end, end}});
    };
    for (int at = range.begin; at < range.end;) {
        const DecodedCharacter next = decode(text, at);
        const TextRange source{at, at + next.length};
        at = source.end;
        char32_t code = plain_form(next.code);
        const bool follows_letter = !glyphs.empty() && glyphs.back().is_letter();
        if (next.code >= 0x80) {
            if (is_formatting(code)) continue;
            if (follows_letter && kind_of(code) == CharacterKind::mark) {
                glyphs.back().code = 0;
                glyphs.back().source.end = at;
                continue;
            }
            if (follows_letter && at < range.end && kind_of(decode(text, at).code) <= CharacterKind::caseless) {
                if (belongs_after_word(next.code)) after_word = code;
                if (belongs_after_word(next.code) || is_spelling_sign(code)) continue;
            }
        }
        if (follows_letter && is_greek(glyphs.back().code)) code = as_after_greek(code);
        const Glyph glyph{glyph_kind(code), code == U'—' ? U'-' : code, source};
        if (!glyph.is_letter()) end_word();
        glyphs.insert(glyphs.end(), next.code == U'…' ? 3 : code == U'—' ? 2 : 1, glyph);
    }
    end_word();
    return glyphs;
}

class Tokenizer {
public:
    Tokenizer(TokenizedLine& line, const Notation& notation)
        : glyphs_(line.glyphs), tokens_(line.tokens), notation_(notation), count_(static_cast<int>(glyphs_.size())) {
        for (int i = 1; i < count_; ++i) {
            if (glyphs_[i].code == '\'' && at(i - 1).kind != GlyphKind::space && !at(i + 1).is_letter())
                last_single_quote_ = i;
        }
    }

    void run() {
        for (int i = 0; i < count_;) {
            const std::optional<Token> token = token_at(i);
            if (token) tokens_.push_back(*token);
            i = token ? token->end : i + 1;
        }
    }

private:
    /// German and Danish turn the guillemets round, which makes the last pair.
    static constexpr std::u32string_view openers = U"([{«\"'»";
    static constexpr std::u32string_view closers = U")]}»\"'«";

    Glyph at(int i) const { return i >= 0 && i < count_ ? glyphs_[i] : Glyph{GlyphKind::space, ' '}; }
    bool is_digit(int i) const { return at(i).kind == GlyphKind::digit; }

    const SymbolMeaning* symbol_at(int i) const {
        const auto found = notation_.symbols.find(at(i).code);
        return found == notation_.symbols.end() ? nullptr : &found->second;
    }

    std::optional<Token> token_at(int i) {
        const Glyph glyph = glyphs_[i];
        if (glyph.is_letter()) return Token{TokenKind::word, i, word_end(i)};
        if (glyph.kind == GlyphKind::space) return std::nullopt;
        if (is_digit(i)) return number_at(i);
        if (const SymbolMeaning* symbol = symbol_at(i))
            return Token{symbol->door ? TokenKind::door : TokenKind::feature, i, i + 1, symbol};
        if (glyph.code == '-') return Token{TokenKind::hyphen, i, i + 1};
        if (glyph.code == '&') return Token{TokenKind::ampersand, i, i + 1};
        if (glyph.code == '+') return Token{TokenKind::plus, i, i + 1};
        if (glyph.is_slash() && !at(i - 1).is_letter() && !at(i + 1).is_letter())
            return Token{TokenKind::stray, i, i + 1};
        return pair_mark_at(i);
    }

    int word_end(int i) const {
        const auto stays_inside = [&](int j) {
            if (at(j).kind != GlyphKind::other) return false;
            return at(j).code == '\'' || at(j).is_slash() || (symbol_at(j) && !symbol_at(j)->door);
        };
        for (;;) {
            while (at(i).is_letter()) ++i;
            int next = i;
            while (stays_inside(next)) ++next;
            if (!at(next).is_letter()) return i;
            i = next;
        }
    }

    Token number_at(int begin) const {
        constexpr int most_feet = 1'000'000;
        int feet = 0;
        int i = begin;
        for (;; ++i) {
            for (; is_digit(i); ++i) feet = std::min(most_feet, feet * 10 + static_cast<int>(at(i).code - '0'));
            if (at(i).code != ',' || !is_digit(i + 1) || !is_digit(i + 2) || !is_digit(i + 3) || is_digit(i + 4)) break;
        }
        int tenths = feet * 10;
        if (at(i).code == '.' && is_digit(i + 1)) {
            tenths += static_cast<int>(at(++i).code - '0');
            while (is_digit(i)) ++i;
        }
        const int cells = (tenths + cell_feet * 5) / (cell_feet * 10);
        return {.kind = TokenKind::number, .begin = begin, .end = i, .cells = std::max(1, cells)};
    }

    bool starts_quotation(int i) const { return !at(i - 1).is_letter() && at(i + 1).is_letter(); }

    bool quote_opens(int i, size_t pair) const {
        const bool after_opener = !tokens_.empty() && tokens_.back().kind == TokenKind::open && tokens_.back().end == i;
        if (at(i - 1).kind != GlyphKind::space && !after_opener) return false;
        if (open_count_[pair] > 0 && at(i + 1).kind == GlyphKind::space) return false;
        return at(i).code == '"' || last_single_quote_ > i;
    }

    std::optional<Token> pair_mark_at(int i) {
        size_t opens = openers.find(at(i).code);
        size_t closes = closers.find(at(i).code);
        if (at(i).code == U'»') (starts_quotation(i) && open_count_[closes] == 0 ? closes : opens) = openers.npos;
        if (at(i).code == U'«') (open_count_[closes] > 0 ? opens : closes) = openers.npos;
        if (opens == std::u32string_view::npos && closes == std::u32string_view::npos) return std::nullopt;
        if (closes == std::u32string_view::npos || (opens == closes && quote_opens(i, opens))) {
            open_.push_back(opens);
            ++open_count_[opens];
            return Token{TokenKind::open, i, i + 1};
        }
        // The mark in 'tis stands for a missing letter, and ends nothing.
        if (at(i).code == '\'' && at(i + 1).is_letter()) return std::nullopt;
        if (open_count_[closes] == 0) return Token{TokenKind::stray, i, i + 1};
        Token token{TokenKind::close, i, i + 1};
        for (bool matched = false; !matched; open_.pop_back()) {
            matched = open_.back() == closes;
            --open_count_[open_.back()];
            ++token.closes;
        }
        return token;
    }

    const std::vector<Glyph>& glyphs_;
    std::vector<Token>& tokens_;
    const Notation& notation_;
    int count_;
    int last_single_quote_ = -1;
    std::vector<size_t> open_;
    std::array<int, openers.size()> open_count_{};
};

/// The word tokens, in runs that a group, a hallway, `&` or `+` ties together.
std::vector<std::vector<int>> tied_runs(const std::vector<Token>& tokens) {
    std::vector<std::vector<int>> runs;
    int depth = 0;
    // Groups that open before the first word are plain text.
    int plain_depth = 0;
    int words_to_tie = 0;
    for (int i = 0; i < std::ssize(tokens); ++i) {
        switch (tokens[i].kind) {
        case TokenKind::word:
            if (runs.empty()) plain_depth = depth;
            if (runs.empty() || (depth == plain_depth && words_to_tie == 0)) runs.emplace_back();
            runs.back().push_back(i);
            words_to_tie = std::max(0, words_to_tie - 1);
            break;
        case TokenKind::open: ++depth; break;
        case TokenKind::close:
            if (depth > plain_depth) words_to_tie = std::max(words_to_tie, 1);
            depth -= tokens[i].closes;
            plain_depth = std::min(plain_depth, depth);
            break;
        case TokenKind::plus: words_to_tie = 2; break;
        case TokenKind::hyphen:
        case TokenKind::number:
        case TokenKind::ampersand: words_to_tie = std::max(words_to_tie, 1); break;
        default: break;
        }
    }
    return runs;
}

void wrap(std::vector<Token>& tokens, int width) {
    std::optional<int> row_start;
    const auto fit = [&](int first, int last) {
        if (!row_start) {
            row_start = tokens.front().begin;
        } else if (tokens[last].end - *row_start > width) {
            // A symbol that touches the word goes with it.
            while (tokens[first - 1].kind == TokenKind::feature && tokens[first - 1].end == tokens[first].begin)
                --first;
            tokens[first].starts_row = true;
            row_start = tokens[first].begin;
        }
    };
    for (const std::vector<int>& run : tied_runs(tokens)) {
        if (tokens[run.back()].end - tokens[run.front()].begin <= std::max(width, longest_tie)) {
            fit(run.front(), run.back());
        } else {
            for (const int word : run) fit(word, word);
        }
    }
}

bool is_blank(std::string_view line) {
    for (size_t at = 0; at < line.size(); at += decode(line, at).length) {
        const char32_t code = decode(line, at).code;
        if (kind_of(code) != CharacterKind::space && !is_formatting(code)) return false;
    }
    return true;
}

}  // namespace

TokenizedLine read_line(std::string_view text, TextRange range, const Notation& notation) {
    TokenizedLine line{glyphs_of(text, range)};
    Tokenizer(line, notation).run();
    const int width = notation.settings.wrap;
    if (width > 0 && std::ssize(line.glyphs) > width) wrap(line.tokens, width);
    return line;
}

std::vector<TextRange> paragraphs_of(std::string_view text) {
    std::vector<TextRange> paragraphs;
    bool open = false;
    for (size_t begin = 0; begin < text.size();) {
        const size_t end = std::min(text.find('\n', begin), text.size());
        const bool blank = is_blank(text.substr(begin, end - begin));
        if (!blank && !open) paragraphs.push_back({static_cast<int>(begin), 0});
        if (!blank) paragraphs.back().end = static_cast<int>(end);
        open = !blank;
        begin = end + 1;
    }
    return paragraphs;
}

}  // namespace undercroft::shorthand
