#include "generate/generate.hpp"
#include "generate/passes/stocking/creature_words.hpp"
#include "io/import/open.hpp"
#include "support/test.hpp"

namespace undercroft::test::own_words {

TEST_CASE("own words: a creature named in another alphabet is found only by its name", "[stocking]") {
    const SharedJson rules = parse_json(R"({"based_on": "5e", "profiles": {
        "upyr": {"name": "упырь", "plural": "упыри", "families": ["undead"], "rank": 20},
        "unknown": {"name": "?", "plural": "?", "families": ["undead"], "rank": 20}}})");
    const auto game = game_rules::game_of({.tables = {{"game_rules", rules}}}, game_rules::RuleSet::fifth_edition);
    CHECK_FALSE(stocking::group_named_in(*game, "старый колдун - ну и ну"));
    const auto group = stocking::group_named_in(*game, "«3 Упыри»");
    REQUIRE(group);
    CHECK(group->monster->profile.id == "upyr");
    CHECK(group->count == 3);
}

TEST_CASE("own words: a treasure that names a missing foe leaves no stray comma", "[stocking]") {
    const Dungeon dungeon =
        generate(completed({.technique = "mission",
                            .params = {{"stock", true}, {"monsters", 0}, {"treasure", 100}},
                            .tables = {{"stocking", parse_json(R"({"treasure": [["the ring of {foe}"]]})")}}}));
    int treasures = 0;
    for (const Feature& feature : dungeon.level(0).features) {
        treasures += feature.is(ObjectRole::treasure) && !feature.part;
        CHECK_FALSE(feature.label.starts_with(","));
    }
    CHECK(treasures > 0);
}

TEST_CASE("own words: a misspelt purpose gets one note, however many rooms have it", "[stocking]") {
    const Dungeon dungeon =
        generate(completed({.technique = "classic",
                            .tables = {{"stocking", parse_json(R"({"purposes": [{"name": "dairy"}]})")},
                                       {"special_rooms", parse_json(R"([{"name": "cells", "plan": ["+aabb", " aabb"],
                        "rooms": {"a": {"purpose": "diary"}, "b": {"purpose": "diary"}}}])")}}}));
    const auto names_it = [](const Note& note) { return note.message.find("'diary'") != std::string::npos; };
    CHECK(std::ranges::count_if(dungeon.level(0).notes, names_it) == 1);
}

}  // namespace undercroft::test::own_words
