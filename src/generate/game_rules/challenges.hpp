#pragma once

#include "base/random.hpp"
#include "generate/game_rules/game.hpp"

// Traps, checks and treasure. What rolls builds no strings, and what gives words draws no random numbers, so a sweep
// that skips the words stocks the same map.
namespace undercroft::game_rules {

struct Trap {
    int notice_dc = 0;
    int dc = 0;
    int disarm_dc = 0;
    /// Points into the game, which must outlive it.
    std::string_view damage;
};

Trap roll_trap(const Game& game, Party party, Difficulty severity, Random& random);
/// A harmless trap, such as an alarm or a net, has no damage.
TrapStats stats_of(const Game& game, const Trap& trap, Save save, bool harmless = false);

int check_dc(const Game& game, Party party, Difficulty difficulty);
/// "DC 15 Perception" or "2-in-6 to find", to stand in brackets after the thing.
std::string check_text(const Game& game, Check check, int dc);

enum class Richness : uint8_t { meagre, ordinary, rich, hoard };

/// For the whole party, as a round number.
int roll_worth(const Game& game, Party party, Richness richness, Random& random);
TreasureStats treasure_stats(const Game& game, int worth);

}  // namespace undercroft::game_rules
