#pragma once

#include "base/random.hpp"
#include "generate/passes/stocking/theme.hpp"

namespace undercroft::stocking {

/// One choice from each list of the theme's lore, which holds for a whole dungeon.
using Lore = std::vector<std::pair<std::string_view, std::string_view>>;

/// Deals each list like a pack of cards, so that no phrase comes twice before all have come once.
class Dealer {
public:
    Dealer(const Theme& theme, const Lore& lore, Random random)
        : lore_(lore), random_(random), dealt_(theme.deck_count) {}

    /// Nothing from an empty list.
    std::string deal(const Phrases& phrases);
    /// From the grade that lies this many percent of the way up.
    std::string deal(const Grades& grades, int percent);
    int times_dealt(const Phrases& phrases) const { return dealt_[phrases.deck]; }

private:
    const Lore& lore_;
    Random random_;
    std::vector<int> dealt_;
};

}  // namespace undercroft::stocking
