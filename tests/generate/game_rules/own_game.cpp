#include "generate/game_rules/encounters.hpp"
#include "support/test.hpp"

namespace undercroft::test::own_game {
using namespace game_rules;
using Catch::Matchers::Contains;
namespace {

std::shared_ptr<const Game> game_from(std::string_view table) {
    return game_of({.tables = {{"game_rules", parse_json(table)}}}, RuleSet::fifth_edition);
}

/// The JSON of the manual's example.
SharedJson manual_example() {
    const std::string page = content_of(source_path("docs/rules.md"));
    const size_t begin = page.find("```json") + std::string_view("```json").size();
    return parse_json(page.substr(begin, page.find("```", begin) - begin));
}

}  // namespace

TEST_CASE("the manual's short game gives figures to the whole bestiary", "[game rules]") {
    const SharedJson file = manual_example();
    std::vector<std::string> warnings;
    const auto game = game_of(read_recipe(Field(*file), warnings), RuleSet::fifth_edition);
    CHECK(game->credit.empty());
    CHECK(stat_line(stats_of(*game, {game->monster("ghoul"), 2})) ==
          "Grit 9, armour 1, claw d8; a hit paralyses for a round (Body 12)");
    CHECK(counted_name({game->monster("lamp_eater"), 3}) == "three lamp eaters");
    Random random(1, "own");
    for (int level = 1; level <= highest_party_level; ++level) {
        const Roster roster(*game, {"undead"});
        CHECK(roll_master(roster, roster, {level, 3}, random).cost() <= budget_of(*game, {level, 3}, Difficulty::high));
    }
}

TEST_CASE("a game based on another changes only what it gives, and keeps the credit", "[game rules]") {
    const auto game = game_from(R"({"based_on": "5e", "credit": "Ours too.", "wording": {"coin": "sp"},
        "monsters": {"ghoul": {"hp": 99, "extra": {"dread": "2"}}}})");
    const auto base = game_of({}, RuleSet::fifth_edition);
    CHECK(game->monster("ghoul")->figures.attack == base->monster("ghoul")->figures.attack);
    CHECK_THAT(stat_line(stats_of(*game, {game->monster("ghoul"), 1})), Contains("HP 99") && Contains("dread 2"));
    CHECK(game->wording.coin == "sp");
    CHECK(game->credit == base->credit + " Ours too.");
}

TEST_CASE("a mistake in a game is named by its place when it is read", "[game rules]") {
    const auto refuses = [](const std::string& members, const std::string& place, const std::string& cause) {
        CHECK_THROWS_WITH(game_from(R"({"based_on": "osr", )" + members + "}"),
                          Contains("tables.game_rules." + place) && Contains(cause));
    };
    refuses(R"("wording": {"trap": "{damge}"})", "wording.trap", "Did you mean 'damage'?");
    refuses(R"("wording": {"checks": {"search": "{dc"}})", "wording.checks.search", "not closed");
    refuses(R"("wording": {"monster": "CR {cr}"})", "wording.monster", "cannot be filled");
    refuses(R"("wording": {"monster": "{hp}"}, "ranks": {"0": {"xp": 1, "hp": 1}, "5": {"xp": 9}})", "wording.monster",
            "rank 5");
    refuses(R"("ranks": {"high": {"xp": 1}})", "ranks.high", "0 to 27");
    refuses(R"("ranks": {"0": {"hp": 1}})", "ranks.0", "no 'xp'");
    refuses(R"("monsters": {"goul": {"hp": 1}})", "monsters.goul", "Did you mean 'ghoul'?");
    refuses(R"("monsters": {"ghoul": {"trait": "bites}"}})", "monsters.ghoul.trait", "no {");
    refuses(R"("profiles": {"eel": {"name": "eel", "rank": 2, "families": []}})", "profiles.eel.families",
            "Name a family");
    const std::string figures = R"("check": [1, 2, 3], "save": [1, 2, 3], "damage": ["1", "2", "3"], "treasure": 1)";
    refuses(R"("levels": [{"level": 2, "budget": [1, 2, 3], )" + figures + "}]", "levels[0].level", "must be 1");
    refuses(R"("levels": [{"level": 1, "budget": [3, 2, 1], )" + figures + "}]", "levels[0].budget",
            "least to the most");
    CHECK_THROWS_WITH(game_from("{}"), Contains("has no 'levels'"));
}

TEST_CASE("a game whose creatures all cost too much still gives one", "[game rules]") {
    const auto game = game_from(R"({"based_on": "5e", "ranks": {"9": {"xp": 1000000}}})");
    const Roster roster(*game, {"beast"});
    Random random(1, "dear");
    CHECK(roll_encounter(roster, {1, 1}, Difficulty::low, random).parts[0].count == 1);
    CHECK(roll_master(roster, roster, {1, 1}, random).groups().size() == 1);
}

}  // namespace undercroft::test::own_game
