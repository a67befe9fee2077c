#pragma once

#include "generate/game_rules/game.hpp"

namespace undercroft::game_rules {

/// A rules file, as it is written.
struct WrittenGame {
    std::string name;
    /// The built-in game that gives whatever this leaves out.
    RuleSet based_on = RuleSet::none;
    std::string credit;
    Wording wording;
    std::vector<LevelRow> levels;
    /// By rank, written as text.
    NamedValues<MonsterFigures> ranks;
    /// By profile. Each figure replaces that of the profile's rank.
    NamedValues<MonsterFigures> monsters;
    /// Added to the bestiary.
    NamedValues<Profile> profiles;
};

/// Whatever it reads can be made into a `Game`.
const TypedTable<WrittenGame>& written_game_table();
/// Not for `none`.
const WrittenGame& built_in_game(RuleSet rules);
const NamedValues<Profile>& bestiary();

}  // namespace undercroft::game_rules
