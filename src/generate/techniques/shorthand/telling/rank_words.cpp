#include "generate/techniques/shorthand/telling/rank_words.hpp"

#include <unordered_map>
#include <unordered_set>

#include "base/embedded.hpp"
#include "base/unicode.hpp"
#include "generate/techniques/shorthand/notation/notation.hpp"

namespace undercroft::shorthand {
namespace {

struct Language {
    /// The endings of a noun's other forms, the longest first.
    std::vector<std::string> endings;
    std::unordered_set<std::string> before_nouns;
    /// Includes `before_nouns`.
    std::unordered_set<std::string> common;
};

const std::vector<Language>& languages() {
    static const std::vector<Language> all = [] {
        const SharedJson file = parse_json(embedded_file("presets/shorthand/common_words.json"));
        std::vector<Language> read;
        for (const auto& [name, lists] : Field(*file).members()) {
            Language& language = read.emplace_back();
            for (const Field& ending : lists["endings"].items()) language.endings.push_back(ending.text());
            for (const Field& word : lists["before_nouns"].items()) language.before_nouns.insert(word.text());
            language.common = language.before_nouns;
            for (const Field& word : lists["common"].items()) language.common.insert(word.text());
        }
        return read;
    }();
    return all;
}

/// Chinese and Japanese have no spaces, but Japanese writes its nouns in Han or katakana, between runs of hiragana.
enum class Script : uint8_t { none, spaced, han, katakana, hiragana };

Script script_of(char32_t code) {
    if (code < 0x80) return (code | 0x20) >= 'a' && (code | 0x20) <= 'z' ? Script::spaced : Script::none;
    if (kind_of(plain_form(code)) > CharacterKind::caseless) return Script::none;
    if (code >= 0x3040 && code <= 0x309F) return Script::hiragana;
    if (code >= 0x30A0 && code <= 0x30FF) return Script::katakana;
    return code == U'々' || (code >= 0x3400 && code <= 0x9FFF) || code >= 0x20000 ? Script::han : Script::spaced;
}

struct Occurrence {
    TextRange source;
    /// In lower case.
    std::string spelling;
    Script script = Script::none;
    int letters = 0;
    int capitals = 0;
    /// Only a space stands between it and the word before.
    bool follows_space = false;
    /// A capital here says nothing.
    bool starts_sentence = true;
    /// It is the "don" of "don't".
    bool is_clipped = false;
};

/// Whether it starts with an apostrophe and letters, other than the s of a possessive.
bool is_clipped_by(std::string_view rest) {
    if (rest.empty() || plain_form(decode(rest, 0).code) != '\'') return false;
    rest.remove_prefix(decode(rest, 0).length);
    return !rest.empty() && rest.front() != 's' && script_of(decode(rest, 0).code) != Script::none;
}

/// Shows `visit` each word in turn, until it returns false.
template <class Visit>
void for_each_word(std::string_view text, const Visit& visit) {
    Occurrence word;
    for (int at = 0; at < std::ssize(text);) {
        const DecodedCharacter first = decode(text, at);
        word.script = script_of(first.code);
        if (word.script == Script::none) {
            at += first.length;
            continue;
        }
        const std::string_view between = text.substr(word.source.end, at - word.source.end);
        word.follows_space = between == " ";
        word.starts_sentence = word.source.end == 0 || !(word.follows_space || between == ", ");
        word.source = {at, at};
        word.spelling.clear();
        word.letters = word.capitals = 0;
        while (at < std::ssize(text)) {
            const DecodedCharacter next = decode(text, at);
            const bool is_invisible = next.code >= 0x80 && is_formatting(next.code);
            const bool is_accent = next.code >= 0x80 && kind_of(next.code) == CharacterKind::mark;
            if (!is_invisible && !is_accent && script_of(next.code) != word.script) break;
            at += next.length;
            if (is_invisible) continue;
            const char32_t lower = to_lower(next.code);
            word.spelling += encode(lower);
            word.source.end = at;
            ++word.letters;
            word.capitals += lower != next.code;
        }
        word.is_clipped = is_clipped_by(text.substr(at));
        if (!visit(word)) return;
    }
}

/// The one with the most common words in the first pages, so that German's "die" is not lost from English.
const Language& language_of(std::string_view text) {
    std::vector<int> hits(languages().size());
    int words_left = 2000;
    for_each_word(text, [&](const Occurrence& word) {
        for (size_t i = 0; i < hits.size(); ++i) hits[i] += languages()[i].common.contains(word.spelling);
        return --words_left > 0;
    });
    return languages()[std::ranges::max_element(hits) - hits.begin()];
}

/// What the forms of one word have in common: "angels" is "angel", and Russian's endings are dropped.
std::string_view stem_of(std::string_view spelling, const Language& language) {
    const char32_t first = decode(spelling, 0).code;
    constexpr size_t five_greek_or_cyrillic_letters = 10;
    if (first >= 0x370 && first <= 0x52F) return spelling.substr(0, five_greek_or_cyrillic_letters);
    for (const std::string& ending : language.endings) {
        if (spelling.size() >= ending.size() + 3 && spelling.ends_with(ending))
            return spelling.substr(0, spelling.size() - ending.size());
    }
    return spelling;
}

bool could_name_a_room(const Occurrence& word, const Language& language) {
    if (word.script == Script::hiragana || word.is_clipped || language.common.contains(word.spelling)) return false;
    return word.script == Script::spaced ? word.letters >= 3 : word.letters >= 2 && word.letters <= 7;
}

int weight_of(const Occurrence& word, bool follows_article) {
    const bool is_name = word.capitals == 1 && !word.starts_sentence;
    const std::string& spelling = word.spelling;
    if (!is_name && word.letters > 5 &&
        (spelling.ends_with("ly") || spelling.ends_with("ed") || spelling.ends_with("ing")))
        return follows_article ? 3 : 1;
    // Where a language is not known, its short words are its common ones.
    return (word.letters < 4 && word.script == Script::spaced ? 2 : 4) + (follows_article ? 8 : 0) + (is_name ? 8 : 0);
}

struct Tally {
    TextRange first;
    int64_t score = 0;
};

std::vector<Tally> tally_words(std::string_view text, bool only_telling, const std::stop_token& stop) {
    // The first words set the scene.
    constexpr int opening_words = 8;
    const Language& language = language_of(text);
    std::unordered_map<std::string, size_t> by_stem;
    std::vector<Tally> tallies;
    std::string stem;
    bool after_article = false;
    int seen = 0;
    for_each_word(text, [&](const Occurrence& word) {
        if (++seen % 4096 == 0) throw_if_stopped(stop);
        const bool follows_article =
            std::exchange(after_article, language.before_nouns.contains(word.spelling)) && word.follows_space;
        if (only_telling && !could_name_a_room(word, language)) return true;
        stem = stem_of(word.spelling, language);
        const auto [found, is_new] = by_stem.try_emplace(stem, tallies.size());
        if (is_new) tallies.push_back({word.source});
        tallies[found->second].score += int64_t{weight_of(word, follows_article)} * (seen <= opening_words ? 3 : 1);
        return true;
    });
    return tallies;
}

}  // namespace

std::vector<TextRange> rank_words(std::string_view text, size_t most, const std::stop_token& stop) {
    std::vector<Tally> tallies = tally_words(text, true, stop);
    if (tallies.empty()) tallies = tally_words(text, false, stop);
    std::ranges::stable_sort(tallies, std::greater(), &Tally::score);
    std::vector<TextRange> ranked;
    for (size_t i = 0; i < std::min(most, tallies.size()); ++i) ranked.push_back(tallies[i].first);
    return ranked;
}

}  // namespace undercroft::shorthand
