#include "generate/techniques/shorthand/telling/digest.hpp"

#include "base/error.hpp"
#include "base/unicode.hpp"
#include "base/wording.hpp"
#include "generate/techniques/shorthand/read/gutenberg.hpp"
#include "generate/techniques/shorthand/read/tokens.hpp"
#include "generate/techniques/shorthand/telling/rank_words.hpp"

namespace undercroft::shorthand {
namespace {

constexpr int most_rooms_on_a_level = 30;

/// A book is ranked once, however the slider moves.
std::vector<TextRange> ranked_words(const Recipe& recipe, const std::stop_token& stop) {
    struct Ranking {
        std::optional<SharedText> text;
        std::vector<TextRange> words;
    };
    const auto rank = [&] {
        const TextRange body = without_gutenberg_wrapping(recipe.text_or_nothing()).body;
        std::vector<TextRange> words = rank_words(text_in(recipe.text_or_nothing(), body), most_telling_words, stop);
        for (TextRange& word : words) word = word.moved(body.begin);
        return std::make_shared<Ranking>(Ranking{recipe.text, std::move(words)});
    };
    return recipe.memo.find_or_make<Ranking>([&](const Ranking& kept) { return kept.text == recipe.text; }, rank)
        ->words;
}

/// The mark that ends a word's phrase, if one does before the line ends.
std::string_view door_mark_in(std::string_view rest, const Notation& notation) {
    constexpr size_t longest_phrase = 400;
    for (size_t at = 0; at < std::min(rest.size(), longest_phrase) && rest[at] != '\n'; at += decode(rest, at).length) {
        const auto symbol = notation.symbols.find(plain_form(decode(rest, at).code));
        if (symbol != notation.symbols.end() && symbol->second.door) return rest.substr(at, decode(rest, at).length);
    }
    return {};
}

/// Whether an item is the first of one of `parts` nearly equal runs.
bool starts_part(int item, int items, int parts) {
    return item == 0 || item * parts / items != (item - 1) * parts / items;
}

/// So that a level is a little wider than it is high, like a page or a screen.
int rows_for(int rooms) {
    int rows = 1;
    while ((rows + 1) * (rows + 2) <= rooms + 2) ++rows;
    return rows;
}

}  // namespace

Digest::Digest(const Recipe& recipe, const Notation& notation, const std::stop_token& stop)
    : wanted_(notation.settings.telling_words) {
    std::vector<TextRange> chosen = ranked_words(recipe, stop);
    const int count = std::min(static_cast<int>(chosen.size()), wanted_);
    chosen.resize(count);
    std::ranges::sort(chosen, {}, &TextRange::begin);

    const std::string_view whole = recipe.text_or_nothing();
    const int levels = (count + most_rooms_on_a_level - 1) / most_rooms_on_a_level;
    for (int level = 0; level < levels; ++level) {
        const int first = level * count / levels;
        const int rooms = (level + 1) * count / levels - first;
        for (int room = 0; room < rooms; ++room) {
            if (!text_.empty()) text_ += room == 0 ? "\n\n" : starts_part(room, rooms, rows_for(rooms)) ? "\n" : " ";
            const TextRange word = chosen[first + room];
            words_.push_back({word.moved(static_cast<int>(text_.size()) - word.begin), word});
            text_ += text_in(whole, word);
            text_ += door_mark_in(whole.substr(word.end), notation);
        }
    }
}

std::optional<TextRange> Digest::find(TextRange word) const {
    const auto found = std::ranges::find(words_, word, &Word::original);
    if (found == words_.end()) return std::nullopt;
    return found->here;
}

TextRange Digest::original_of(int offset) const {
    const auto after = std::ranges::upper_bound(words_, offset, {}, [](const Word& word) { return word.here.begin; });
    return std::prev(after)->original;
}

void Digest::restore_sources(Dungeon& dungeon) const {
    if (words_.empty()) return;
    for (Note& note : dungeon.notes) {
        if (note.source) note.source = original_of(note.source->begin);
    }
    for (LevelEntry& entry : dungeon.levels) {
        const int offset = original_of(entry.text_offset).begin;
        const auto restore = [&](std::optional<TextRange>& source) {
            if (source) source = original_of(source->begin + entry.text_offset).moved(-offset);
        };
        Level level = *entry.level;
        for (Room& room : level.rooms) restore(room.source);
        for (Note& note : level.notes) restore(note.source);
        entry.level = std::make_shared<const Level>(std::move(level));
        entry.text_offset = offset;
    }
    if (std::ssize(words_) < wanted_) {
        dungeon.notes.push_back({fmt::format("The text has only {}. Write more, or lower telling_words.",
                                             counted(std::ssize(words_), "telling word"))});
    }
}

}  // namespace undercroft::shorthand
