#include "generate/generate.hpp"
#include "generate/passes/stocking/choices.hpp"
#include "generate/presets.hpp"
#include "generate/techniques.hpp"
#include "io/import/open.hpp"
#include "sandbox/tools/stocking_tool/room_entry.hpp"
#include "sandbox/tools/stocking_tool/story_edits.hpp"
#include "support/test.hpp"
#include "support/window.hpp"

#include <nlohmann/json.hpp>

namespace undercroft::test {
namespace {

namespace stock_tool = sandbox::stocking_tool;

Recipe tonights_crypt(uint32_t seed = 1) {
    Recipe recipe = completed(*built_in("crypt-for-tonight"));
    recipe.seed = seed;
    return recipe;
}

void click_each(Window& window, std::initializer_list<const char*> controls) {
    for (const char* control : controls) {
        window.click(control);
        window.settle();
    }
}

void type_into(Window& window, const char* control, const std::string& words) {
    click_each(window, {control});
    window.keys("ctrl+a");
    window.type(words + "\n");
    window.settle();
}

Dungeon saved_as(Window& window, const Scratch& folder, const std::string& name) {
    window.choose_file("ctrl+shift+s", name);
    window.await("notice: Saved");
    return *open_file(folder / (name + ".json")).dungeon;
}

std::vector<std::string> labels_with_role(const Dungeon& dungeon, ObjectRole role) {
    std::vector<std::string> labels;
    for (const Feature& feature : dungeon.level(0).features) {
        if (feature.is(role)) labels.push_back(feature.label);
    }
    return labels;
}

}  // namespace

TEST_CASE("stock tab: a title or a name is rolled again alone", "[stock-tab]") {
    for (uint32_t seed = 1; seed <= 4; ++seed) {
        Recipe recipe = tonights_crypt(seed);
        const Dungeon before = generate(recipe);
        CHECK(before.room_count() == 15);
        stocking::StoryChoices choices;
        stock_tool::retitle(choices, *before.adventure, stock_tool::another_title(before));
        const stock_tool::StoryName& foe = stock_tool::story_names().front();
        stock_tool::rename(choices, *before.adventure, foe, stock_tool::another_name(before, foe));
        stocking::choose_story(recipe, choices);
        const Dungeon after = generate(recipe);
        CHECK(after.name != before.name);
        CHECK(after.adventure->words.at("foe") != before.adventure->words.at("foe"));
        CHECK(after.adventure->words.at("relic") == before.adventure->words.at("relic"));
        CHECK(after.adventure->parts == before.adventure->parts);
    }
}

TEST_CASE("stock tab: a new name goes into the user's own texts, as a whole word", "[stock-tab]") {
    stocking::StoryChoices choices{.title = "Ash's Wash", .hook = "Find ash, in the ashes."};
    stock_tool::rename(choices, {.words = {{"foe", "Ash"}}}, stock_tool::story_names().front(), "old Ash");
    CHECK(choices.title == "Old Ash's Wash");
    CHECK(choices.hook == "Find old Ash, in the ashes.");
}

TEST_CASE("stock tab: a room's entry keeps its numbers and secrets out of what is read aloud", "[stock-tab]") {
    const Dungeon dungeon = generate(tonights_crypt());
    const stock_tool::RoomEntry entry = stock_tool::room_entry_of(dungeon, *dungeon.goal, {});
    const stock_tool::ContentLine& master = entry.lines(stocking::ContentKind::monster).at(0);
    CHECK(master.part == StoryPart::master);
    CHECK_THAT(master.stats, Contains("HP"));
    CHECK_THAT(master.words, !Contains("HP"));
    CHECK_THAT(entry.read_aloud, !Contains(dungeon.adventure->words.at("foe")));
    CHECK(std::ranges::count(entry.others, "Prize", &RoomKeyLine::heading) == 1);
}

TEST_CASE("stock tab: the forms can hand back each of the story's tables", "[stock-tab]") {
    Recipe recipe = tonights_crypt();
    const Dungeon before = generate(recipe);
    for (const char* table : {"builders", "fates", "holders", "wants", "prizes", "devices", "curiosities", "locks"})
        stocking::set_table(recipe, stocking::ThemeName::tomb, table,
                            stocking::table_text(recipe, stocking::ThemeName::tomb, table));
    CHECK(generate(recipe).adventure == before.adventure);
}

TEST_CASE("window: five clicks from launch print a crypt on one page", "[stock-tab][window]") {
    const Scratch folder;
    Window window(folder);
    click_each(window, {"preset", "card A Crypt for Tonight", "tab Stock", "one page"});
    window.click("confirm");
    const std::string notice = window.await("notice: Exported");
    CHECK_THAT(notice, Contains(".pdf"));
    CHECK_THAT(output_of_script(folder, "pdfinfo *.pdf | tr -s ' '"), Contains("Pages: 1\n"));
    CHECK_THAT(output_of_script(folder, "pdftotext *.pdf -"), Contains("four characters of level 3"));
}

TEST_CASE("window: a room's monster, trap and treasure change each alone", "[stock-tab][window]") {
    const Scratch folder;
    Window window(folder, {folder.put("one.json", R"({"format": "undercroft-recipe", "technique": "shorthand",
        "text": "Hall", "params": {"stock": true, "monsters": 0}, "view": {"notes": false}})")},
                  {1280, 980});
    click_each(window, {"map", "section Read aloud", "add trap", "write monster"});
    window.type("three ghouls in chains\n");
    window.settle();
    CHECK(window.on_show().contains("monster stats"));
    const Dungeon first = saved_as(window, folder, "first");
    CHECK(labels_with_role(first, ObjectRole::monster) == std::vector<std::string>{"three ghouls in chains"});
    REQUIRE(labels_with_role(first, ObjectRole::trap).size() == 1);

    click_each(window, {"re-roll monster"});
    REQUIRE(window.on_show().contains("remove trap"));
    click_each(window, {"remove trap"});
    CHECK(window.on_show().contains("add trap"));
    window.keys("ctrl+z");
    window.settle();
    const Dungeon second = saved_as(window, folder, "second");
    CHECK(labels_with_role(second, ObjectRole::monster) != labels_with_role(first, ObjectRole::monster));
    for (const ObjectRole role : {ObjectRole::trap, ObjectRole::treasure})
        CHECK(labels_with_role(second, role) == labels_with_role(first, role));

    window.keys("F9");
    window.await("audience: player");
    click_each(window, {"map"});
    for (const char* secret : {"monster stats", "write monster", "tab Stock"})
        CHECK(!window.on_show().contains(secret));
}

TEST_CASE("window: the story is changed in place, and its theme and rules are shared", "[stock-tab][window]") {
    const Scratch folder;
    Window window(folder, {"crypt-for-tonight"}, {1280, 980});
    click_each(window, {"tab Stock", "party_level choice", "row 5", "re-roll holders"});
    type_into(window, "story title", "100% ##Doom");
    click_each(window, {"section The master"});
    type_into(window, "story foe", "Aunt Agatha");
    const Dungeon changed = saved_as(window, folder, "changed");
    CHECK(changed.name == "100% ##Doom");
    CHECK_THAT(changed.adventure->party, Contains("level 5"));
    CHECK_THAT(changed.adventure->factions.at(0).manner, Contains("Aunt Agatha"));
    CHECK(changed.adventure->parts.at("holders") != generate(tonights_crypt()).adventure->parts.at("holders"));

    const auto answer = [&](const char* control, const std::string& file, const std::string& outcome) {
        click_each(window, {control});
        window.type(file + "\n");
        window.await(outcome);
    };
    folder.put("birds.json", R"({"based_on": "mine", "stories": ["Birds."]})");
    folder.put("broken.json", R"({"stories": ["{Birds"]})");
    click_each(window, {"stock Tables"});
    answer("load theme", "broken.json", "Cannot use broken.json: tables.stocking.stories[0]");
    answer("load theme", "changed.json", "Cannot use changed.json: It is a dungeon");
    answer("load theme", "birds.json", "Stocked with birds.json");
    answer("save theme", "again", "Saved again.json");
    CHECK(*parse_json(content_of(folder / "again.json")) == *parse_json(content_of(folder / "birds.json")));
    answer("save rules", "game", "Saved game.json");
    answer("load rules", "birds.json", "Cannot use birds.json");
    answer("load rules", "game.json", "Stocked with game.json");
    const Dungeon shared = saved_as(window, folder, "shared");
    CHECK(shared.story == "Birds.");
    CHECK(shared.recipe.tables.contains("game_rules"));
}

}  // namespace undercroft::test
