#include "generate/techniques/shorthand/read/paragraph.hpp"

#include <fmt/core.h>
#include <span>

#include "base/unicode.hpp"

namespace undercroft::shorthand {
namespace {

/// Thai, Lao, Myanmar, Khmer, kana and Han.
bool is_written_without_spaces(char32_t code) {
    constexpr std::array<std::pair<char32_t, char32_t>, 7> blocks{{{0xE00, 0xEFF},
                                                                   {0x1000, 0x109F},
                                                                   {0x1780, 0x17FF},
                                                                   {0x3040, 0x30FF},
                                                                   {0x3400, 0x9FFF},
                                                                   {0xF900, 0xFAFF},
                                                                   {0x20000, 0x3FFFF}}};
    return std::ranges::any_of(blocks, [&](const auto& block) { return code >= block.first && code <= block.second; });
}

bool is_unspaced_phrase(std::span<const Glyph> word) {
    constexpr size_t longest_likely_word = 7;
    const auto is_unspaced = [](const Glyph& glyph) {
        return glyph.code >= 0x80 && is_written_without_spaces(glyph.code);
    };
    return word.size() > longest_likely_word && std::ranges::any_of(word, is_unspaced);
}

constexpr int longest_usual_line = 5000;
constexpr size_t most_features_in_a_word = 24;

LetterDivider divider_of(char32_t code) {
    return code == '/' ? LetterDivider::slash : code == '\\' ? LetterDivider::backslash : LetterDivider::none;
}

class ParagraphReader {
public:
    ParagraphReader(std::string_view text, const Notation& notation) : text_(text), notation_(notation) {}

    ParsedParagraph run() && {
        for (size_t begin = 0; begin < text_.size();) {
            const size_t end = std::min(text_.find('\n', begin), text_.size());
            line_ = read_line(text_, {static_cast<int>(begin), static_cast<int>(end)}, notation_);
            read_tokens();
            note_if_enormous();
            begin = end + 1;
        }
        for (const WordRow& row : paragraph_.rows) {
            if (!row.words.empty()) settle_row(row);
            if (row.words.empty() && !row.lead.empty())
                note("This hallway has no room to leave from, and was ignored.", row.lead.source);
        }
        std::erase_if(paragraph_.lines, [&](int row) { return paragraph_.rows[row].words.empty(); });
        return std::move(paragraph_);
    }

private:
    /// A row that is being read.
    struct OpenRow {
        int row = 0;
        /// The word it branches from.
        int parent = -1;
        bool is_arm = false;
        /// How many groups were open once it began. It ends when fewer are.
        int depth = 0;
        /// A `+` that waits for its word, and a door mark written after it.
        std::optional<TextRange> plus;
        const SymbolMeaning* arm_door = nullptr;
        /// The last word read in it, which may be the word of an arm.
        int latest = -1;
    };

    void note(std::string message, TextRange source) {
        // A run of the same mistake is one mistake.
        std::vector<Note>& notes = paragraph_.notes;
        if (!notes.empty() && notes.back().source->end >= source.begin - 1 && notes.back().message == message) {
            notes.back().source->end = std::max(notes.back().source->end, source.end);
        } else {
            notes.push_back({std::move(message), source});
        }
    }

    WordRow& row() { return paragraph_.rows[open_rows_.back().row]; }
    ParsedWord* word_before() { return row().words.empty() ? nullptr : &paragraph_.words[row().words.back()]; }

    int new_row() {
        paragraph_.rows.emplace_back();
        return static_cast<int>(paragraph_.rows.size()) - 1;
    }

    void start_line() {
        while (!open_rows_.empty()) end_row();
        paragraph_.lines.push_back(new_row());
        open_rows_.push_back({paragraph_.lines.back()});
    }

    void end_row() {
        const OpenRow current = open_rows_.back();
        open_rows_.pop_back();
        if (current.plus) note("This + has no word after it, and was ignored.", *current.plus);
        if (current.parent < 0) return;
        ParsedWord& parent = paragraph_.words[current.parent];
        const WordRow& branch = paragraph_.rows[current.row];
        if (!branch.words.empty()) (current.is_arm ? parent.arms : parent.groups).push_back(current.row);
        if (branch.words.empty() && !parent.door) parent.door = branch.door;
    }

    void read_tokens() {
        start_line();
        depth_ = 0;
        const size_t words_before_line = paragraph_.words.size();
        const std::vector<Token>& tokens = line_.tokens;
        for (size_t i = 0; i < tokens.size(); ++i) {
            const Token& token = tokens[i];
            const TextRange source = line_.source_of(token);
            if (token.starts_row) {
                if (open_rows_.size() > 1) note("This group is too long for one row. The rest is plain text.", source);
                start_line();
            }
            const bool measured = is_measured(i);
            switch (token.kind) {
            case TokenKind::word: add_word(token); break;
            case TokenKind::door: add_door(token.symbol, source); break;
            case TokenKind::number: add_stretch({token.cells}, source); break;
            case TokenKind::hyphen: add_stretch({measured ? tokens[++i].cells : letter_cells, 1}, source); break;
            case TokenKind::feature:
                if (measured) {
                    add_stretch({tokens[++i].cells, letter_cells, token.symbol}, source);
                } else {
                    i = add_features(i, paragraph_.words.size() > words_before_line);
                }
                break;
            case TokenKind::ampersand:
            case TokenKind::plus: add_link(token.kind, source); break;
            case TokenKind::open: open_group(source); break;
            case TokenKind::close:
                depth_ -= token.closes;
                while (open_rows_.back().depth > depth_) end_row();
                break;
            case TokenKind::stray: note("This mark has nothing to close or cut, and was ignored.", source); break;
            }
        }
        while (!open_rows_.empty()) end_row();
        if (!paragraph_.words.empty()) give_loose_features(paragraph_.words.back());
    }

    void note_if_enormous() {
        const auto rows = std::ranges::count(line_.tokens, true, &Token::starts_row) + 1;
        if (std::ssize(line_.glyphs) <= longest_usual_line || rows == 1) return;
        note(fmt::format(
                 "This line is {} characters long, and was wrapped into {}. Blank lines would make levels of it.",
                 with_commas(std::ssize(line_.glyphs)), counted(rows, "row")),
             line_.source_of(line_.tokens.front()));
    }

    /// Whether a number comes straight after this token.
    bool is_measured(size_t i) const {
        const std::vector<Token>& tokens = line_.tokens;
        return i + 1 < tokens.size() && tokens[i + 1].kind == TokenKind::number && tokens[i + 1].begin == tokens[i].end;
    }

    void open_group(TextRange source) {
        ++depth_;
        OpenRow& current = open_rows_.back();
        if (!word_before() && depth_ <= deepest_branch) return;
        if (!word_before() || std::ssize(open_rows_) > deepest_branch) {
            note(fmt::format("Groups nest {} deep at most. This one is plain text.", deepest_branch), source);
            return;
        }
        const bool is_arm = current.plus.has_value();
        const OpenRow branch{new_row(), is_arm ? row().words.back() : current.latest, is_arm, depth_};
        paragraph_.rows[branch.row].door = std::exchange(current.arm_door, nullptr);
        current.plus.reset();
        open_rows_.push_back(branch);
    }

    void add_word(const Token& token) {
        const int index = static_cast<int>(paragraph_.words.size());
        paragraph_.words.push_back(read_word(token));
        OpenRow& current = open_rows_.back();
        current.latest = index;
        if (!current.plus) {
            row().words.push_back(index);
            return;
        }
        const int arm = new_row();
        paragraph_.rows[arm] = {.words = {index}, .door = std::exchange(current.arm_door, nullptr)};
        word_before()->arms.push_back(arm);
        current.plus.reset();
    }

    ParsedWord read_word(const Token& token) {
        const std::vector<Glyph>& glyphs = line_.glyphs;
        ParsedWord word{.source = line_.source_of(token)};
        word.letters.reserve(std::min(token.end - token.begin, notation_.settings.longest_word));
        if (token.begin > 0) word.opening_slash = divider_of(glyphs[token.begin - 1].code);
        if (token.end < std::ssize(glyphs)) word.closing_slash = divider_of(glyphs[token.end].code);
        give_loose_features(word);
        if (is_unspaced_phrase(std::span(glyphs).subspan(token.begin, token.end - token.begin))) {
            note("This script does not part its words, so the whole phrase is one room. Put spaces between the words.",
                 word.source);
        }
        LetterDivider divider = LetterDivider::none;
        for (int i = token.begin; i < token.end; ++i) {
            const Glyph& glyph = glyphs[i];
            if (std::ssize(word.letters) == notation_.settings.longest_word) {
                note(fmt::format("Only the first {} of this word shape its room. Raise longest_word to read more.",
                                 counted(notation_.settings.longest_word, "letter")),
                     word.source);
                break;
            }
            if (glyph.is_letter()) {
                WordLetter letter{glyph.source, glyph.kind, to_lower(glyph.code)};
                letter.before = std::exchange(divider, LetterDivider::none);
                const auto found = notation_.compass.find(letter.code);
                if (found != notation_.compass.end()) letter.direction = found->second;
                word.letters.push_back(letter);
            } else if (glyph.code == '\'' || glyph.is_slash()) {
                if (divider == LetterDivider::none)
                    divider = glyph.is_slash() ? divider_of(glyph.code) : LetterDivider::apostrophe;
            } else {
                give_feature(word, notation_.symbols.at(glyph.code), glyph.source, glyphs[i - 1].is_letter());
            }
        }
        return word;
    }

    void give_feature(ParsedWord& word, const SymbolMeaning& symbol, TextRange source, bool follows_letter) {
        if (word.features.size() < most_features_in_a_word) {
            word.features.push_back({&symbol, static_cast<int>(word.letters.size()), follows_letter});
        } else {
            note(fmt::format("A room holds {} features at most. The rest were ignored.", most_features_in_a_word),
                 source);
        }
    }

    void give_loose_features(ParsedWord& word) {
        for (const auto& loose : loose_features_) give_feature(word, *loose.first, loose.second, false);
        loose_features_.clear();
    }

    /// Takes a run of symbols outside any word, and returns the last one's index.
    size_t add_features(size_t first, bool line_has_word) {
        const std::vector<Token>& tokens = line_.tokens;
        const auto next_touches = [&](size_t i, TokenKind kind) {
            return i + 1 < tokens.size() && tokens[i + 1].kind == kind && tokens[i + 1].begin == tokens[i].end;
        };
        size_t last = first;
        while (next_touches(last, TokenKind::feature) && !is_measured(last + 1)) ++last;
        for (size_t i = first; i <= last; ++i)
            loose_features_.emplace_back(tokens[i].symbol, line_.source_of(tokens[i]));
        if (line_has_word && !next_touches(last, TokenKind::word)) give_loose_features(paragraph_.words.back());
        return last;
    }

    void add_door(const SymbolMeaning* door, TextRange source) {
        OpenRow& current = open_rows_.back();
        ParsedWord* before = word_before();
        if (!before && current.parent < 0) {
            note("This door mark has no room before it, and was ignored.", source);
            return;
        }
        const SymbolMeaning*& place = !before                ? row().door
                                      : current.plus         ? current.arm_door
                                      : before->arms.empty() ? before->door
                                                             : before->far_door;
        if (!place) place = door;
    }

    void add_stretch(HallwayStretch stretch, TextRange source) {
        WrittenHallway& hallway = word_before() ? word_before()->hallway : row().lead;
        hallway.source = {hallway.empty() ? source.begin : hallway.source.begin, source.end};
        const int left = cells_in(notation_.settings.longest_hall) - hallway.length();
        if (stretch.length > left && !std::exchange(hallway.capped, true)) {
            note(fmt::format("This hallway was cut to {} feet. Raise longest_hall to allow more.",
                             notation_.settings.longest_hall),
                 source);
        }
        stretch.length = std::min(stretch.length, left);
        if (stretch.length > 0) hallway.stretches.push_back(stretch);
    }

    void add_link(TokenKind kind, TextRange source) {
        if (!word_before()) {
            note("This sign has no word before it, and was ignored.", source);
        } else if (kind == TokenKind::plus) {
            open_rows_.back().plus = source;
        } else {
            word_before()->shares_east_wall = true;
        }
    }

    /// An `&` holds only if there is a next word, and nothing else is to go between the two.
    void settle_row(const WordRow& settled) {
        for (size_t i = 0; i < settled.words.size(); ++i) {
            ParsedWord& word = paragraph_.words[settled.words[i]];
            if (!word.shares_east_wall) continue;
            if (i + 1 < settled.words.size() && word.hallway.empty() && word.arms.empty()) {
                paragraph_.words[settled.words[i + 1]].shares_west_wall = true;
            } else {
                word.shares_east_wall = false;
                note("The & after this word has no neighbour to share a wall with, and was ignored.", word.source);
            }
        }
    }

    std::string_view text_;
    const Notation& notation_;
    ParsedParagraph paragraph_;
    TokenizedLine line_;
    std::vector<OpenRow> open_rows_;
    int depth_ = 0;
    /// Symbols that wait for a word to stand in.
    std::vector<std::pair<const SymbolMeaning*, TextRange>> loose_features_;
};

}  // namespace

ParsedParagraph read_paragraph(std::string_view text, const Notation& notation) {
    return ParagraphReader(text, notation).run();
}

}  // namespace undercroft::shorthand
