#include <nlohmann/json.hpp>

#include "generate/presets.hpp"
#include "generate/techniques.hpp"
#include "support/window.hpp"

namespace undercroft::test {
namespace {

void expect_refusal(const std::vector<std::string>& arguments, int status, const std::vector<std::string>& words) {
    const Outcome outcome = run_cli(arguments);
    CAPTURE(arguments);
    CHECK(outcome.status == status);
    for (const std::string& word : words) CHECK_THAT(outcome.errors, Contains(word));
}

}  // namespace

TEST_CASE("a wrong command line exits 2, and says how to put it right", "[cli]") {
    expect_refusal({"generate", "shorthand", "--set", "spaceing=gap"}, 2, {"Did you mean 'spacing'"});
    expect_refusal({"generate", "shorthand", "--set", "grid=false"}, 2, {"Did you mean 'view.grid'"});
    expect_refusal({"generate", "shorthand", "--set", "gap=9000"}, 2, {"gap=9000", "5 to 100 feet"});
    expect_refusal({"generate", "shorthand", "--set", "spacing=wide"}, 2, {"gap, direct or block"});
    expect_refusal({"generate", "shorthand", "--seed", "-1"}, 2, {"0 to 4294967295"});
    expect_refusal({"generate", "shorthnd"}, 2, {"Did you mean 'shorthand'"});
    expect_refusal({"genrate"}, 2, {"Did you mean 'generate'"});
    expect_refusal({"generate", "shorthand", "-o", "map.gif"}, 2, {".png", ".json"});
    expect_refusal({"generate", "shorthand", "--level", "99", "-o", "map.png"}, 2, {"no level 99"});
}

TEST_CASE("a broken file exits 1, and is named with its line", "[cli]") {
    const Scratch folder;
    expect_refusal({"generate", folder.put("bad.json", "{\n\"technique\": \"mission\"\n\"seed\": 3}")}, 1,
                   {"bad.json", "line 3"});
    expect_refusal({"generate", folder.put("new.json", R"({"format": "undercroft-recipe", "version": 99})")}, 1,
                   {"version 99", "Update"});
    expect_refusal({"generate", folder / "absent.json"}, 1, {"absent.json", "no such file"});
    expect_refusal({"generate", folder.put("fake.png", "words")}, 1, {"fake.png", "not a PNG"});
}

TEST_CASE("a picture too large is refused with the largest setting that would work", "[cli]") {
    const Scratch folder;
    const std::vector<std::string> arguments{"generate", folder.put("long.txt", "fort 200 hill 200 moor"),
                                             "--set",    "view.pixels_per_cell=600",
                                             "-o",       folder / "map.json",
                                             "-o",       folder / "map.png"};
    expect_refusal(arguments, 2, {"too large", "The largest setting that works is view.pixels_per_cell="});
    CHECK(folder.names() == std::vector<std::string>{"long.txt"});
}

TEST_CASE("each level gets a picture, whose size follows pixels_per_cell", "[cli]") {
    const Scratch folder;
    const std::string text = folder.put("two.txt", "fort\n\nhill");
    REQUIRE(
        run_cli({"generate", "shorthand", "--text", text, "--set", "view.pixels_per_cell=10", "-o", folder / "a.png"})
            .status == 0);
    REQUIRE(run_cli({"generate", text, "--level", "2", "--set", "view.pixels_per_cell=30", "-o", folder / "b.png"})
                .status == 0);
    CHECK(folder.names() == std::vector<std::string>{"a-1.png", "a-2.png", "b.png", "two.txt"});
    CHECK(read_png(folder / "b.png").width() == 3 * read_png(folder / "a-2.png").width());
}

TEST_CASE("every preset passes the check, and opens again from its file and its picture", "[cli]") {
    for (const Preset& preset : built_in_presets()) {
        CAPTURE(preset.id);
        const Scratch folder;
        const Outcome made =
            run_cli({"generate", preset.id, "--set", "view.pixels_per_cell=4", "-o", folder / "made.json"});
        REQUIRE(made.status == 0);
        CHECK(made.errors.empty());
        CHECK(run_cli({"check", folder / "made.json"}).status == 0);
        REQUIRE(run_cli({"generate", folder / "made.json", "--level", "1", "-o", folder / "map.png"}).status == 0);
        REQUIRE(run_cli({"generate", folder / "map.png", "-o", folder / "again.json"}).status == 0);
        CHECK((content_of(folder / "made.json") == content_of(folder / "again.json")));
    }
}

TEST_CASE("check refuses a tampered dungeon by its rule, and wild ids by their place", "[cli]") {
    const Scratch folder;
    REQUIRE(run_cli({"generate", folder.put("two.txt", "fort hill"), "-o", folder / "map.json"}).status == 0);
    Json file = Json::parse(content_of(folder / "map.json"));
    file["openings"][0]["rooms"][0] = 999;
    expect_refusal({"check", folder.put("wild.json", file.dump())}, 1, {"openings[0].rooms[0]", "999"});
    file["openings"] = Json::array();
    expect_refusal({"check", folder.put("walled.json", file.dump())}, 1, {"walled.json", "breaks the rule"});
}

TEST_CASE("a preset typed by hand opens, with a warning for an unknown name", "[cli]") {
    const Scratch folder;
    const std::string preset =
        folder.put("typed.json",
                   "\xEF\xBB\xBF{ // mine\r\n\"technique\": \"shorthand\", \"text\": \"fort\",\r\n"
                   R"("params": {"gap": "20", "wrap": 9.0, "rech": 5,},})");
    const Outcome outcome = run_cli({"generate", preset, "-o", folder / "map.json"});
    REQUIRE(outcome.status == 0);
    CHECK_THAT(outcome.errors, Contains("'rech'") && Contains("Did you mean 'reach'"));
    const Json params = Json::parse(content_of(folder / "map.json"))["recipe"]["params"];
    CHECK(params["gap"] == 20);
    CHECK(params["wrap"] == 9);
}

TEST_CASE("The manual's reference has each technique's parameters as they are now", "[cli]") {
    const std::string page = run_cli({"params", "--markdown"}).out;
    for (const Technique& technique : techniques()) {
        for (const Param& param : technique.params) CHECK_THAT(page, Contains("| `" + param.name + "` |"));
    }
    CHECK_THAT(page, Contains("| `stock` | false; true for mission, classic, cave and graph |") &&
                         Contains("| `view.style` | ink |"));
    expect_refusal({"params"}, 2, {"Name a technique", "classic"});
    INFO("docs/parameters.md is out of date. Run scripts/parameters to write it again.");
    CHECK((content_of(source_path("docs/parameters.md")) == page));
}

TEST_CASE("params describes every parameter, and each default is one that --set takes", "[cli]") {
    for (const Technique& technique : techniques()) {
        std::vector<std::string> arguments{"generate", technique.name};
        for (const Json& param : Json::parse(run_cli({"params", technique.name, "--json"}).out)) {
            CAPTURE(technique.name, param.dump());
            for (const char* field : {"name", "type", "default", "min", "max", "choices", "unit"})
                CHECK(param.contains(field));
            CHECK(param["help"].get<std::string>().ends_with('.'));
            const Json& initial = param["default"];
            arguments.insert(arguments.end(),
                             {"--set", param["name"].get<std::string>() + "=" +
                                           (initial.is_string() ? initial.get<std::string>() : initial.dump())});
        }
        CHECK(arguments.size() > 20);
        CHECK(run_cli(arguments).errors.empty());
    }
}

}  // namespace undercroft::test
