#include "generate/passes/stocking/creature_words.hpp"

#include <charconv>

#include "base/unicode.hpp"
#include "model/read_aloud.hpp"

namespace undercroft::stocking {
namespace {

/// In lower case, with one space before and after each word.
std::string spaced_words(std::string_view text) {
    std::string words = " ";
    for (size_t at = 0; at < text.size();) {
        const auto [code, length] = decode(text, at);
        at += length;
        words += kind_of(code) <= CharacterKind::mark || digit_value(code) ? encode(to_lower(code)) : " ";
    }
    return words + " ";
}

/// The last number before the end of these words.
std::optional<int> count_in(std::string_view words) {
    constexpr auto numbers =
        names("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve");
    std::optional<int> count;
    for (size_t start = 0, end = 0; start < words.size(); start = end + 1) {
        end = std::min(words.find(' ', start), words.size());
        const std::string_view word = words.substr(start, end - start);
        int digits = 0;
        std::from_chars(word.data(), word.data() + word.size(), digits);
        const auto spelt = std::ranges::find(numbers, word == "pair" ? "two" : word == "dozen" ? "twelve" : word);
        if (spelt != numbers.end()) count = static_cast<int>(spelt - numbers.begin()) + 1;
        if (digits > 0 && digits < 1000) count = digits;
    }
    return count;
}

}  // namespace

std::string creature_words(const game_rules::Group& group, const Holders* faction) {
    if (faction) {
        const auto own =
            std::ranges::find(faction->words, group.monster->profile.id, &NamedValues<std::string>::value_type::first);
        if (own != faction->words.end()) return in_words(group.count, own->second);
    }
    return game_rules::counted_name(group);
}

std::optional<game_rules::Group> group_named_in(const game_rules::Game& game, std::string_view words) {
    const std::string text = spaced_words(words);
    std::optional<game_rules::Group> best;
    // The name that ends first, and of those the longest: "giant rats" are not "rats".
    std::pair<size_t, size_t> best_place(std::string::npos, 0);
    for (const game_rules::Monster& monster : game.monsters) {
        for (const bool plural : {false, true}) {
            const std::string name = spaced_words(plural ? monster.profile.plural : monster.profile.name);
            const size_t at = name.find_first_not_of(' ') == std::string::npos ? std::string::npos : text.find(name);
            if (at == std::string::npos || std::pair(at + name.size(), at) >= best_place) continue;
            best_place = {at + name.size(), at};
            best = {&monster, plural ? count_in(std::string_view(text).substr(0, at)).value_or(2) : 1};
        }
    }
    return best;
}

}  // namespace undercroft::stocking
