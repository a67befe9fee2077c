#pragma once

#include <span>

#include "base/random.hpp"
#include "generate/game_rules/game.hpp"

namespace undercroft::game_rules {

/// The creatures that an encounter may be made of. Making one walks the whole bestiary, so keep it, and its game.
class Roster {
public:
    /// The cheapest first.
    using Monsters = std::vector<const Monster*>;

    /// Each name is a family or a profile's id. Unknown ones are passed over: check them against `creature_names`.
    Roster(const Game& game, const std::vector<std::string>& wanted);

    const Game& game() const { return *game_; }
    /// Each holds the one before, and is used only where that cannot fill the budget, as skeletons cannot at level 15:
    /// those asked for; the families of the profiles named; those that have such a family second, as a drowned sailor
    /// has `undead`; all.
    const std::array<Monsters, 4>& choices() const { return choices_; }

private:
    const Game* game_;
    std::array<Monsters, 4> choices_;
};

struct Group {
    const Monster* monster = nullptr;
    int count = 0;

    int cost() const { return count == 0 ? 0 : monster->cost * count; }
};

/// One kind of creature, or a stronger kind with a weaker. It always has the first group.
struct Encounter {
    std::array<Group, 2> parts;

    std::span<const Group> groups() const { return {parts.data(), parts[1].count > 0 ? 2U : 1U}; }
    int cost() const { return parts[0].cost() + parts[1].cost(); }
};

/// Low near the start, and moderate from 40 percent of the way in. High is left for the master.
Difficulty difficulty_at(int percent_of_the_way_in);
int budget_of(const Game& game, Party party, Difficulty difficulty);

/// It keeps within the budget and spends most of it, on at most two creatures for each character and twelve in all.
/// It is of one kind wherever that will do.
Encounter roll_encounter(const Roster& roster, Party party, Difficulty difficulty, Random& random);

/// A high encounter whose first group is one creature of `masters`, one that `leads` if any will do. What it leaves of
/// the budget goes on weaker `followers`, if that is much. The two rosters may be the same.
Encounter roll_master(const Roster& masters, const Roster& followers, Party party, Random& random);

/// "a ghoul", "three ghouls"
std::string counted_name(const Group& group);
MonsterStats stats_of(const Game& game, const Group& group);

}  // namespace undercroft::game_rules
