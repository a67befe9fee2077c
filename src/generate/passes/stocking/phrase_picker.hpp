#pragma once

#include <span>

#include "base/random.hpp"
#include "generate/passes/stocking/theme.hpp"

namespace undercroft::stocking {

/// What each `{name}` in a phrase stands for, in a whole dungeon.
using PhraseVariables = std::map<std::string, std::string>;
/// Those that only one phrase is given, such as `{room}`.
using LocalVariables = std::initializer_list<std::pair<std::string_view, std::string_view>>;

/// Nothing if it names what this dungeon lacks, as one with no monsters lacks a `{foe}`. A value is never read as a
/// phrase itself.
std::optional<std::string> filled_in(std::string_view phrase, const PhraseVariables& variables, Random random,
                                     LocalVariables locals = {});

/// The index that comes at this turn, when `size` entries are shuffled afresh each time that they run out.
int dealt_at(int64_t turn, int size, const Random& random);

/// Picks from each list in a shuffled order, so that no entry comes twice before all have come once.
class PhrasePicker {
public:
    PhrasePicker(const StockingTheme& theme, const PhraseVariables& variables, Random random)
        : variables_(variables), random_(random), picked_(theme.list_count) {}

    /// The list must not be empty.
    template <class Entry>
    const Entry& next(const EntryList<Entry>& list) {
        return list.all[dealt_at(picked_[list.number]++, static_cast<int>(list.all.size()), random_.fork(list.number))];
    }
    /// The next that can be filled, or nothing.
    std::string pick(const PhraseList& phrases, LocalVariables locals = {});
    /// From the grade that lies this many percent of the way up.
    std::string pick(const GradedPhrases& grades, int percent);
    /// Nothing if it cannot be filled.
    std::string fill(std::string_view phrase, LocalVariables locals = {}) const;

private:
    const PhraseVariables& variables_;
    Random random_;
    std::vector<int> picked_;
};

/// "who, doing what". Nothing if the phrase is empty, as one that could not be filled is.
std::string with_clause(std::string phrase, const std::string& clause);

}  // namespace undercroft::stocking
