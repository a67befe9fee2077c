#include "generate/game_rules/challenges.hpp"

#include "generate/game_rules/phrase.hpp"

namespace undercroft::game_rules {
namespace {

/// Anywhere from the figure for this difficulty to just short of half way to the next, so that traps are not all alike.
int roll_near(const ByDifficulty<int>& figures, Difficulty difficulty, Random& random) {
    const auto index = static_cast<size_t>(difficulty);
    const int other = figures[difficulty == Difficulty::high ? index - 1 : index + 1];
    const int reach = (other - figures[index]) / 2;
    return figures[index] + random.between(std::min(reach, 0), std::max(reach, 0));
}

}  // namespace

Trap roll_trap(const Game& game, Party party, Difficulty severity, Random& random) {
    const LevelRow& row = game.row(party);
    Trap trap{.damage = row.damage[static_cast<size_t>(severity)]};
    trap.notice_dc = roll_near(row.check, severity, random);
    trap.dc = roll_near(row.save, severity, random);
    trap.disarm_dc = roll_near(row.check, severity, random);
    return trap;
}

TrapStats stats_of(const Game& game, const Trap& trap, Save save, bool harmless) {
    TrapStats stats{.notice_dc = trap.notice_dc,
                    .dc = trap.dc,
                    .disarm_dc = trap.disarm_dc,
                    .save = game.wording.saves[static_cast<size_t>(save)],
                    .damage = std::string(harmless ? std::string_view() : trap.damage)};
    const Wording& wording = game.wording;
    const std::string& phrase = harmless && !wording.harmless_trap.empty() ? wording.harmless_trap : wording.trap;
    if (phrase.empty()) return stats;
    stats.line = filled(phrase, {{"notice_dc", std::to_string(stats.notice_dc)},
                                 {"disarm_dc", std::to_string(stats.disarm_dc)},
                                 {"dc", std::to_string(stats.dc)},
                                 {"save", stats.save},
                                 {"damage", harmless ? "0" : stats.damage}});
    return stats;
}

int check_dc(const Game& game, Party party, Difficulty difficulty) {
    return game.row(party).check[static_cast<size_t>(difficulty)];
}

std::string check_text(const Game& game, Check check, int dc) {
    const std::string& phrase = game.wording.checks[static_cast<size_t>(check)];
    return filled(phrase.empty() ? "DC {dc}" : phrase, {{"dc", std::to_string(dc)}});
}

int roll_worth(const Game& game, Party party, Richness richness, Random& random) {
    constexpr std::array percent_of_ordinary{30, 100, 250, 700};
    const int64_t usual =
        int64_t{game.row(party).treasure} * party.size * percent_of_ordinary[static_cast<size_t>(richness)];
    const int64_t worth = std::max<int64_t>(usual * random.between(70, 130) / 10'000, 1);
    int64_t step = worth < 20 ? 1 : 5;
    for (int64_t limit = 100; worth >= limit; limit *= 10) step = limit / 10;
    return static_cast<int>(worth / step * step);
}

TreasureStats treasure_stats(const Game& game, int worth) {
    return {worth, game.wording.coin};
}

}  // namespace undercroft::game_rules
