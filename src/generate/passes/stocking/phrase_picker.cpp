#include "generate/passes/stocking/phrase_picker.hpp"

#include <numeric>

namespace undercroft::stocking {
namespace {

std::string_view one_of(std::string_view choices, Random& random) {
    for (int skipped = random.below(1 + static_cast<int>(std::ranges::count(choices, '|'))); skipped > 0; --skipped)
        choices.remove_prefix(choices.find('|') + 1);
    return choices.substr(0, choices.find('|'));
}

std::optional<std::string_view> value_of(std::string_view name, const PhraseVariables& variables,
                                         LocalVariables locals) {
    for (const auto& [local, value] : locals) {
        if (local == name) return value;
    }
    const auto found = variables.find(std::string(name));
    if (found == variables.end()) return std::nullopt;
    return found->second;
}

}  // namespace

std::optional<std::string> filled_in(std::string_view phrase, const PhraseVariables& variables, Random random,
                                     LocalVariables locals) {
    std::string text;
    text.reserve(phrase.size() + 32);
    for (size_t open = 0; (open = phrase.find('{')) != std::string_view::npos;) {
        const size_t close = phrase.find('}');
        const std::string_view inside = phrase.substr(open + 1, close - open - 1);
        text += phrase.substr(0, open);
        phrase.remove_prefix(close + 1);
        if (inside.find('|') != std::string_view::npos) {
            text += one_of(inside, random);
            continue;
        }
        const std::optional<std::string_view> value = value_of(inside, variables, locals);
        if (!value) return std::nullopt;
        const size_t start = text.size();
        const bool starts_sentence = text.ends_with(". ") || text.ends_with("“");
        text += *value;
        if (starts_sentence && !value->empty() && text[start] >= 'a' && text[start] <= 'z') text[start] += 'A' - 'a';
    }
    return std::move(text += phrase);
}

int dealt_at(int64_t turn, int size, const Random& random) {
    // Any stride that shares no factor with the size visits every entry, which is shuffle enough.
    Random round = random.fork(static_cast<int>(turn / size));
    const int first = round.below(size);
    int stride = 1 + round.below(size);
    while (std::gcd(stride, size) != 1) ++stride;
    return static_cast<int>((first + stride * (turn % size)) % size);
}

std::string PhrasePicker::pick(const PhraseList& phrases, LocalVariables locals) {
    // Twice round, since the turn may begin in the middle of one shuffle and end in the next.
    for (size_t tries = 2 * phrases.all.size(); tries > 0; --tries) {
        const Random choices = random_.fork(-phrases.number, picked_[phrases.number]);
        if (auto text = filled_in(next(phrases), variables_, choices, locals)) return std::move(*text);
    }
    return {};
}

std::string PhrasePicker::pick(const GradedPhrases& grades, int percent) {
    return grades.empty() ? "" : pick(grades[std::clamp(percent, 0, 99) * grades.size() / 100]);
}

std::string PhrasePicker::fill(std::string_view phrase, LocalVariables locals) const {
    return filled_in(phrase, variables_, random_.fork(static_cast<int>(phrase.size()), -1), locals).value_or("");
}

std::string with_clause(std::string phrase, const std::string& clause) {
    if (!phrase.empty() && !clause.empty()) phrase.append(", ").append(clause);
    return phrase;
}

}  // namespace undercroft::stocking
