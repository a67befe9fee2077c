#include "generate/game_rules/encounters.hpp"

#include <fmt/core.h>

#include <set>

#include "generate/game_rules/challenges.hpp"
#include "support/test.hpp"

namespace undercroft::test::encounter_rules {
using namespace game_rules;
namespace {

const Game& built_in(RuleSet rules) {
    return *game_of({}, rules);
}

std::set<std::string> families_in(const Game& game) {
    std::set<std::string> families;
    for (const Monster& monster : game.monsters)
        families.insert(monster.profile.families.begin(), monster.profile.families.end());
    return families;
}

/// What is wrong with it, or nothing.
std::string fault_in(const Encounter& encounter, const std::string& family, Party party, int budget) {
    int creatures = 0;
    for (const Group& group : encounter.groups()) {
        creatures += group.count;
        if (std::ranges::count(group.monster->profile.families, family) == 0) return "a " + group.monster->profile.id;
    }
    if (creatures < 1 || creatures > std::min(2 * party.size, 12)) return fmt::format("{} creatures", creatures);
    if (encounter.cost() > budget || encounter.cost() * 100 < budget * 60)
        return fmt::format("{} of {} XP", encounter.cost(), budget);
    return "";
}

}  // namespace

TEST_CASE("every family fills every encounter and master within its budget", "[game rules]") {
    for (const RuleSet rules : {RuleSet::fifth_edition, RuleSet::osr}) {
        const Game& game = built_in(rules);
        std::vector<std::string> faults;
        for (const std::string& family : families_in(game)) {
            const Roster roster(game, {family});
            Random random(1, family);
            for (int i = 0; i < highest_party_level * largest_party * 3; ++i) {
                const Party party{1 + i % highest_party_level, 1 + i / highest_party_level % largest_party};
                const auto check = [&](const Encounter& encounter, Difficulty difficulty, std::string_view what) {
                    const std::string fault = fault_in(encounter, family, party, budget_of(game, party, difficulty));
                    if (fault.empty()) return;
                    faults.push_back(fmt::format("{} {} {}, {} of level {}: {}\n", name_of(rules), family, what,
                                                 party.size, party.level, fault));
                };
                for (const Difficulty difficulty : {Difficulty::low, Difficulty::moderate, Difficulty::high})
                    check(roll_encounter(roster, party, difficulty, random), difficulty, name_of(difficulty));
                const Encounter master = roll_master(roster, roster, party, random);
                check(master, Difficulty::high, "master");
                if (master.parts[0].count != 1 ||
                    (master.parts[1].count > 0 && master.parts[1].monster->cost >= master.parts[0].cost()))
                    faults.push_back(family + " has a master that is not one above the rest\n");
            }
        }
        CAPTURE(faults);
        CHECK(faults.empty());
    }
}

TEST_CASE("the fifth edition's budgets and experience are the document's", "[game rules]") {
    const Game& game = built_in(RuleSet::fifth_edition);
    CHECK(budget_of(game, {1, 4}, Difficulty::low) == 200);
    CHECK(budget_of(game, {3, 5}, Difficulty::moderate) == 1125);
    CHECK(budget_of(game, {15, 6}, Difficulty::high) == 46'800);
    const std::map<std::string, int> xp{{"1/8", 25}, {"1/4", 50},    {"1", 200},
                                        {"5", 1800}, {"13", 10'000}, {"21", 33'000}};
    for (const Monster& monster : game.monsters) {
        if (xp.contains(monster.figures.cr)) CHECK(monster.cost == xp.at(monster.figures.cr));
    }
    CHECK_THAT(game.credit,
               Catch::Matchers::StartsWith("This work includes material from the System Reference Document 5.2"));
}

TEST_CASE("named profiles are kept while they can fill the budget, and then give way to their kin", "[game rules]") {
    const Game& game = built_in(RuleSet::fifth_edition);
    const Roster roster(game, {"skeleton", "zombie"});
    std::set<std::string> met;
    Random random(2, "profiles");
    for (int i = 0; i < 30; ++i) {
        met.insert(counted_name(roll_encounter(roster, {1, 4}, Difficulty::low, random).parts[0]));
        const Encounter hard = roll_encounter(roster, {15, 4}, Difficulty::high, random);
        CHECK(fault_in(hard, "undead", {15, 4}, 31'200).empty());
    }
    CHECK(met == std::set<std::string>{"four skeletons", "four zombies"});
    CHECK(roll_encounter(Roster(game, {"no such thing"}), {3, 4}, Difficulty::low, random).cost() >= 360);
}

TEST_CASE("an ordinary crypt has no crowds, no bands of captains and no drowned sailors", "[game rules]") {
    const Roster roster(built_in(RuleSet::fifth_edition), {"undead"});
    Random random(4, "crypt");
    std::set<std::string> met;
    for (int i = 0; i < 100; ++i) {
        const Group group = roll_encounter(roster, {3, 4}, difficulty_at(i), random).parts[0];
        const Profile& profile = group.monster->profile;
        CHECK((group.count <= (profile.alone ? 1 : 6) && profile.families.front() == "undead"));
        met.insert(profile.id);
    }
    CHECK(met.size() >= 6);
}

TEST_CASE("every creature has a whole stat line that survives its file", "[game rules]") {
    for (const RuleSet rules : {RuleSet::fifth_edition, RuleSet::osr}) {
        const Game& game = built_in(rules);
        for (const Monster& monster : game.monsters) {
            const Stats stats = stats_of(game, {&monster, 2});
            const std::string line = stat_line(stats);
            INFO(monster.profile.id << ": " << line);
            const MonsterFigures& figures = monster.figures;
            CHECK((figures.ac && figures.hp && !figures.attack.empty() && !figures.speed.empty()));
            CHECK((rules == RuleSet::osr ? figures.morale && figures.descending_ac == 19 - *figures.ac
                                         : !figures.cr.empty()));
            CHECK((line.find_first_of("{}") == std::string::npos && line.size() < 200));
            const SharedJson json = write_stats(stats);
            CHECK((read_stats(Field(*json)) == stats));
        }
    }
}

TEST_CASE("traps and treasure grow with the party and the difficulty", "[game rules]") {
    const Game& game = built_in(RuleSet::fifth_edition);
    Random random(3, "challenges");
    for (int level = 1; level <= highest_party_level; ++level) {
        const Trap mild = roll_trap(game, {level, 4}, Difficulty::low, random);
        const Trap deadly = roll_trap(game, {level, 4}, Difficulty::high, random);
        CHECK((mild.dc <= deadly.dc && mild.notice_dc < deadly.notice_dc && mild.damage != deadly.damage));
        const int meagre = roll_worth(game, {level, 4}, Richness::meagre, random);
        CHECK((meagre > 0 && meagre < roll_worth(game, {level, 4}, Richness::ordinary, random)));
    }
    CHECK(check_dc(game, {1, 4}, Difficulty::moderate) < check_dc(game, {20, 4}, Difficulty::moderate));

    const Trap trap{12, 13, 14, "2d6"};
    CHECK(stat_line(stats_of(game, trap, Save::dodge)) == "notice DC 12, disarm DC 14; DC 13 Dex save or 2d6 damage");
    CHECK(stat_line(stats_of(game, trap, Save::endure, true)) == "notice DC 12, disarm DC 14; DC 13 Con save to avoid");
    CHECK(stat_line(treasure_stats(game, 1200)) == "1,200 gp");
    CHECK(check_text(game, Check::search, 15) == "DC 15 Perception");

    const Stats old = stats_of(built_in(RuleSet::osr), {2, 0, 1, "1d6"}, Save::endure);
    const SharedJson json = write_stats(old);
    CHECK(stat_line(read_stats(Field(*json))) == "2-in-6 to notice, 1-in-6 to disarm; save vs. poison or 1d6 damage");
}

}  // namespace undercroft::test::encounter_rules
