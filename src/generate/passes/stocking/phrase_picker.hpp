#pragma once

#include "base/random.hpp"
#include "generate/passes/stocking/theme.hpp"

namespace undercroft::stocking {

/// What each `{name}` in a phrase stands for: one choice from each list of the `lore` table, for a whole dungeon.
using PhraseVariables = std::vector<std::pair<std::string_view, std::string_view>>;

/// Picks from each list in a shuffled order, so that no phrase comes twice before all have come once.
class PhrasePicker {
public:
    PhrasePicker(const StockingTheme& theme, const PhraseVariables& variables, Random random)
        : variables_(variables), random_(random), picked_(theme.list_count) {}

    /// Nothing from an empty list.
    std::string pick(const PhraseList& phrases);
    /// From the grade that lies this many percent of the way up.
    std::string pick(const GradedPhrases& grades, int percent);
    int times_picked(const PhraseList& phrases) const { return picked_[phrases.number]; }

private:
    const PhraseVariables& variables_;
    Random random_;
    std::vector<int> picked_;
};

}  // namespace undercroft::stocking
