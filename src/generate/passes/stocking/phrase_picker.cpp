#include "generate/passes/stocking/phrase_picker.hpp"

#include <algorithm>
#include <numeric>

namespace undercroft::stocking {
namespace {

std::string_view one_of(std::string_view choices, Random& random) {
    for (int skipped = random.below(1 + static_cast<int>(std::ranges::count(choices, '|'))); skipped > 0; --skipped)
        choices.remove_prefix(choices.find('|') + 1);
    return choices.substr(0, choices.find('|'));
}

std::string filled_in(std::string_view phrase, const PhraseVariables& variables, Random random) {
    std::string text;
    text.reserve(phrase.size() + 32);
    for (size_t open = 0; (open = phrase.find('{')) != std::string_view::npos;) {
        const size_t close = phrase.find('}');
        const std::string_view inside = phrase.substr(open + 1, close - open - 1);
        const auto entry = std::ranges::find(variables, inside, &PhraseVariables::value_type::first);
        text += phrase.substr(0, open);
        text += entry != variables.end() ? entry->second : one_of(inside, random);
        phrase.remove_prefix(close + 1);
    }
    return std::move(text += phrase);
}

}  // namespace

std::string PhrasePicker::pick(const PhraseList& phrases) {
    const int turn = picked_[phrases.number]++;
    const int size = static_cast<int>(phrases.all.size());
    if (size == 0) return {};
    // Any stride that shares no factor with the size visits every phrase, which is shuffle enough.
    Random round = random_.fork(phrases.number, turn / size);
    const int first = round.below(size);
    int stride = 1 + round.below(size);
    while (std::gcd(stride, size) != 1) ++stride;
    return filled_in(phrases.all[(first + int64_t{stride} * (turn % size)) % size], variables_, round.fork(turn));
}

std::string PhrasePicker::pick(const GradedPhrases& grades, int percent) {
    return pick(grades[std::clamp(percent, 0, 99) * grades.size() / 100]);
}

}  // namespace undercroft::stocking
