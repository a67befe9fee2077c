#include <nlohmann/json.hpp>
#include <undercroft/undercroft.hpp>

#include <future>

#include "generate/presets.hpp"
#include "params/limits.hpp"
#include "support/test.hpp"

namespace undercroft::test {

TEST_CASE("the library gives the command line's dungeon, numbered as in its file", "[library]") {
    const Scratch folder;
    for (const Preset& preset : built_in_presets()) {
        CAPTURE(preset.id);
        REQUIRE(run_cli({"generate", preset.id, "--seed", "9", "-o", folder / "made.json"}).status == 0);
        const api::Result result =
            api::generate(content_of(source_path("presets/" + preset.id + ".json")), {.seed = 9});
        REQUIRE(result.error.empty());
        CHECK(result.warnings.empty());
        const api::Dungeon& dungeon = *result.dungeon;
        Json file = Json::parse(content_of(folder / "made.json"));
        Json own = Json::parse(dungeon.json);
        // The library draws nothing, so it fills in no view.
        file["recipe"].erase("view");
        own["recipe"].erase("view");
        CHECK((own == file));

        const auto id = [](std::optional<int> room) { return room ? Json(*room) : Json(); };
        REQUIRE(dungeon.rooms.size() == file["rooms"].size());
        REQUIRE(dungeon.openings.size() == file["openings"].size());
        REQUIRE(dungeon.stairs.size() == file["stairs"].size());
        REQUIRE(dungeon.features.size() == file["features"].size());
        CHECK(id(dungeon.start) == file["start"]);
        CHECK(dungeon.rooms.back().level == file["rooms"].back()["level"]);
        const api::Opening& last = dungeon.openings.back();
        CHECK(Json::array({last.room, id(last.other_room)}) == file["openings"].back()["rooms"]);
        for (size_t i = 0; i < dungeon.stairs.size(); ++i) {
            CHECK(id(dungeon.stairs[i].to_room) == file["stairs"][i]["to_room"]);
            CHECK(dungeon.stairs[i].place.width == file["stairs"][i].value("size", 1));
        }
        for (size_t i = 0; i < dungeon.features.size(); ++i)
            CHECK(dungeon.features[i].facing == file["features"][i].value("facing", ""));
        for (size_t i = 0; i < dungeon.openings.size(); ++i)
            CHECK(dungeon.openings[i].style == file["openings"][i].value("style", ""));
        CHECK(dungeon.rooms[0].description.starts_with(file["rooms"][0].value("description", "")));
    }
}

TEST_CASE("the library takes a name, a text and parameters, on any thread", "[library]") {
    const auto make = [] { return api::generate("shorthand", {.params = {{"gap", "20"}}, .text = "crypt moor"}); };
    auto elsewhere = std::async(std::launch::async, make);
    const api::Result result = make();
    REQUIRE(result.dungeon);
    CHECK(result.dungeon->rooms[0].label == "crypt");
    CHECK_FALSE(result.dungeon->levels[0].walls.empty());
    CHECK_THAT(result.dungeon->json, Contains(R"("gap": 20)"));
    CHECK(elsewhere.get().dungeon->json == result.dungeon->json);
    CHECK(api::generate(result.dungeon->json).dungeon->json == result.dungeon->json);
}

TEST_CASE("the library answers bad input with an error", "[library]") {
    CHECK_THAT(api::generate("misson").error, Contains("'mission'"));
    CHECK_THAT(api::generate("my/preset.json").error, Contains("pass its content"));
    CHECK_THAT(api::generate(R"({"technique": )").error, Contains("Cannot read the recipe"));
    CHECK_THAT(api::generate("mission", {.params = {{"critical_room", "3"}}}).error, Contains("critical_rooms"));
    CHECK_THAT(api::generate("mission", {.params = {{"critical_rooms", "-3"}}}).error, Contains("-3"));
    CHECK_THAT(api::generate("mission", {.text = "words"}).error, Contains("reads no text"));
    CHECK_THAT(api::generate("shorthand", {.text = "a\xff"}).error, Contains("not UTF-8"));
    CHECK_THAT(api::generate("shorthand", {.text = std::string(largest_text + 1, ' ')}).error, Contains("16 MB"));
    const api::Result warned = api::generate(R"({"technique": "classic", "params": {"widht": 9}})");
    CHECK(warned.dungeon);
    REQUIRE(warned.warnings.size() == 1);
    CHECK_THAT(warned.warnings[0], Contains("widht"));
}

}  // namespace undercroft::test
