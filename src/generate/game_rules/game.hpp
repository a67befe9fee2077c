#pragma once

#include <array>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/names.hpp"
#include "model/stats.hpp"
#include "params/table.hpp"

// A game's numbers, for stocking. Once for a dungeon:
//
//     const auto game = game_rules::game_of(recipe, settings.rules);        // keep it: the rest points into it
//     const Roster guards(*game, {"undead", "cultist", "giant_rat"});       // families and profiles, mixed freely
//
// Then for each room, with no allocation and no strings (encounters.hpp, challenges.hpp):
//
//     const Encounter fight = roll_encounter(guards, party, difficulty_at(percent_of_the_way_in), random);
//
// And only where words are wanted, for each of fight.groups(), as a feature of its own:
//
//     label = counted_name(group);                                          // "three ghouls"
//     if (settings.rules != RuleSet::none) stats = stats_of(*game, group);
//
// presets/rules/bestiary.json lists the profiles and their families, which are the same in every game.
namespace undercroft::game_rules {

enum class RuleSet : uint8_t { none, fifth_edition, osr };
constexpr auto names_of(RuleSet) {
    return names("none", "5e", "osr");
}

enum class Difficulty : uint8_t { low, moderate, high };
constexpr auto names_of(Difficulty) {
    return names("low", "moderate", "high");
}

/// What a trap's victim must do: get out of the way, withstand it, or keep their wits.
enum class Save : uint8_t { dodge, endure, resist };
constexpr auto names_of(Save) {
    return names("dodge", "endure", "resist");
}

/// To find a secret door or a cache, to pick a lock, to force a door, to make sense of a thing.
enum class Check : uint8_t { search, pick_lock, force, lore };
constexpr auto names_of(Check) {
    return names("search", "pick_lock", "force", "lore");
}

inline constexpr int highest_party_level = 20;
inline constexpr int largest_party = 8;

struct Party {
    int level = 1;
    int size = 4;
};

template <class T>
using ByDifficulty = std::array<T, 3>;

/// A kind of creature, apart from any game.
struct Profile {
    std::string id;
    std::string name;
    std::string plural;
    /// The first is the one that it is most at home in.
    std::vector<std::string> families;
    /// From 0 for a rat to 27 for the oldest dragon. It picks the figures where a game gives none for this profile.
    int rank = 0;
    /// It can give orders or be served, and so makes a good master.
    bool leads = false;
    /// A captain or a queen, which comes in numbers only where nothing else will do.
    bool alone = false;
    /// What it strikes with, how it moves if not on foot, and what sets it apart.
    std::string attack;
    std::string moves;
    std::string trait;
};

/// A profile in one game.
struct Monster {
    Profile profile;
    MonsterFigures figures;
    /// Its `xp`.
    int cost = 1;
};

/// The figures for parties of this level, and of those above it up to the next row.
struct LevelRow {
    int level = 1;
    /// For each character.
    ByDifficulty<int> budget{};
    ByDifficulty<int> check{};
    ByDifficulty<int> save{};
    ByDifficulty<std::string> damage;
    /// An ordinary find, for each character.
    int treasure = 0;
};

/// How the game says things. An empty phrase leaves it to `stat_line`.
struct Wording {
    std::string monster;
    std::string trap;
    std::string harmless_trap;
    std::string coin;
    /// A saving throw in a creature's trait.
    std::string save;
    /// In the order of `Save` and of `Check`.
    std::array<std::string, 3> saves;
    std::array<std::string, 4> checks;
};

/// The monsters that go by one name, which is a family's or a profile's id, as places in `Game::monsters`.
struct NamedMonsters {
    /// Those that have it as their id or their first family, and those that have it only as a later one.
    std::vector<int> at_home;
    std::vector<int> others;
    /// The one whose id it is.
    std::optional<int> profile;
};

struct Game {
    std::string name;
    /// What its licence asks to be printed wherever its figures are. It may be empty.
    std::string credit;
    Wording wording;
    /// One for each party level.
    std::vector<LevelRow> levels;
    /// The cheapest first.
    std::vector<Monster> monsters;
    std::map<std::string, NamedMonsters, std::less<>> by_name;

    const LevelRow& row(Party party) const;
    /// Null if there is none.
    const Monster* monster(std::string_view id) const;
};

/// The recipe's own `game_rules` table if it has one, or else the built-in game. `none` gives a game too, so that there
/// are still creatures to name and count: only leave out their stats and the credit. Each is read once.
std::shared_ptr<const Game> game_of(const Recipe& recipe, RuleSet rules);

/// For the pass's `table_descriptions`.
const TableDescription& game_table();

/// Every family and profile id, the recipe's own included: what a theme may ask for.
std::vector<std::string> creature_names(const Recipe& recipe);

}  // namespace undercroft::game_rules
