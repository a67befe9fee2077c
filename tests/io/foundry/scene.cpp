#include <fmt/core.h>

#include <algorithm>
#include <filesystem>
#include <set>
#include <sstream>
#include <tuple>

#include "generate/generate.hpp"
#include "generate/presets.hpp"
#include "io/export/export.hpp"
#include "io/foundry/exported.hpp"
#include "io/import/open.hpp"
#include "support/window.hpp"

namespace undercroft::test::foundry {
namespace {

/// Foundry's rule: a wall with a `dir` is ignored by whoever starts on that side of it.
bool is_stopped(const Json& scene, const char* what, Vec from, Vec to, bool doors_open = false) {
    return std::ranges::any_of(scene.at("walls"), [&](const Json& wall) {
        const auto [a, b] = line_of(wall, scene);
        const int side = (a.y - from.y) * (b.x - from.x) - (a.x - from.x) * (b.y - from.y) < 0 ? 1 : 2;
        return wall.at(what) == 20 && wall.at("dir") != side && !(doors_open && wall.at("door") != 0) &&
               share_to({from, to}, {a, b}) <= 1;
    });
}

Json scene_of(const Level& level, const std::vector<std::string>& settings = {}) {
    Dungeon dungeon{.recipe = completed({.technique = "classic"}), .start = RoomRef()};
    dungeon.add_level(level);
    const Scratch folder;
    export_as(folder, dungeon, "map.foundry.json", settings);
    return json_in(folder, "map.foundry.json");
}

/// The opening is put between two rooms, at x = 3.
Level two_rooms_with(Opening opening) {
    Level level = level_from({"      ", " aabb ", " aabb ", "      "});
    opening.from = {3, 1};
    opening.to = {3, 2};
    opening.other = 1;
    level.openings = {opening, {{3, 2}, {3, 3}, OpeningKind::doorway, 0, 1}};
    if (opening.key) level.features = {{.kind = "key", .at = {1, 1}, .key = 1}};
    return level;
}

std::string walls_in_opening(const Json& scene) {
    std::string words;
    for (const Json& wall : scene.at("walls")) {
        const auto [from, to] = line_of(wall, scene);
        if (from != Vec{3, 1} || to != Vec{3, 2}) continue;
        words += fmt::format("door {} ds {} sight {};", wall.at("door").dump(), wall.at("ds").dump(),
                             wall.at("sight").dump());
    }
    return words;
}

}  // namespace

TEST_CASE("Foundry: each kind of opening is its own kind of wall", "[foundry]") {
    using enum OpeningKind;
    const auto [opening, walls] = GENERATE(table<Opening, std::string>(
        {{{.kind = doorway}, ""},
         {{.kind = door}, "door 1 ds 0 sight 20;"},
         {{.kind = locked, .key = 1}, "door 1 ds 2 sight 20;"},
         {{.kind = barred, .barred_side = 0}, "door 1 ds 2 sight 20;"},
         {{.kind = door, .keyless_lock = true}, "door 1 ds 2 sight 20;"},
         {{.kind = secret}, "door 2 ds 0 sight 20;"},
         {{.kind = grate}, "door 0 ds 0 sight 0;"},
         {{.kind = locked, .key = 1, .barrier = Barrier::portcullis}, "door 1 ds 2 sight 0;"},
         {{.kind = locked, .key = 1, .barrier = Barrier::chasm}, "door 2 ds 0 sight 0;"},
         {{.kind = locked, .key = 1, .barrier = Barrier::cave_in}, "door 2 ds 0 sight 20;"},
         {{.kind = door, .passing = {Travel::forwards, true}}, "door 1 ds 2 sight 20;"}}));
    CHECK(walls_in_opening(scene_of(two_rooms_with(opening))) == walls);
}

TEST_CASE("Foundry: a one-way door is passed one way, and is seen through from neither while shut", "[foundry]") {
    const Travel way = GENERATE(Travel::forwards, Travel::backwards);
    const bool is_upright = GENERATE(true, false);
    Level level = two_rooms_with({.kind = OpeningKind::door, .passing = {way}});
    Vec from{2.5, 1.5};
    Vec to{3.5, 1.5};
    if (!is_upright) {
        level = level_from({"    ", " aa ", " aa ", " bb ", " bb ", "    "});
        level.openings = {{.from = {1, 3}, .to = {2, 3}, .kind = OpeningKind::door, .other = 1, .passing = {way}},
                          {{2, 3}, {3, 3}, OpeningKind::doorway, 0, 1}};
        from = {1.5, 2.5};
        to = {1.5, 3.5};
    }
    if (way == Travel::backwards) std::swap(from, to);
    const Json scene = scene_of(level);
    CHECK_FALSE(is_stopped(scene, "move", from, to, true));
    CHECK(is_stopped(scene, "move", to, from, true));
    CHECK_FALSE(is_stopped(scene, "sight", to, from, true));
    CHECK((is_stopped(scene, "sight", from, to) && is_stopped(scene, "sight", to, from)));
}

TEST_CASE("Foundry: lava stops feet but not eyes, except at a bridge", "[foundry]") {
    Level level = level_from({"       ", " aaaaa ", " aaaaa ", " aaaaa ", "       "});
    level.terrain = {{TerrainKind::lava, {{3, 1, 1, 3}}}, {TerrainKind::bridge, {{3, 2, 1, 1}}}};
    const Json scene = scene_of(level);
    CHECK(is_stopped(scene, "move", {2.5, 1.5}, {3.5, 1.5}));
    CHECK(is_stopped(scene, "move", {3.5, 2.5}, {3.5, 3.5}));
    CHECK_FALSE(is_stopped(scene, "move", {1.5, 2.5}, {5.5, 2.5}));
    CHECK_FALSE(is_stopped(scene, "sight", {1.5, 1.5}, {5.5, 1.5}));
}

TEST_CASE("Foundry: an open door on to rock shows nothing of what lies beyond", "[foundry]") {
    Level level = level_from({"     ", "     ", "  a  ", "     ", "     "});
    const Edge edge{{2, 2}, GENERATE(from_range(all_sides))};
    level.openings = {{edge.start(), edge.start() + along(edge.side), OpeningKind::door}};
    const Json scene = scene_of(level);
    const auto out = [&](double cells) { return Vec{2.5, 2.5} + vec(step(edge.side)) * cells; };
    CHECK_FALSE(is_stopped(scene, "sight", out(0), out(0.8), true));
    CHECK(is_stopped(scene, "sight", out(0), out(1), true));
}

TEST_CASE("Foundry: places are in pixels from the picture's corner, and light in feet", "[foundry]") {
    Level level = level_from({"     ", " aaa ", " aaa ", " aaa ", "     "});
    level.features = {{.kind = "brazier", .at = {2, 2}}};
    const Json scene = scene_of(level, {"pixels_per_cell=70"});
    CHECK((scene.at("width") == 350 && scene.at("height") == 350 && scene.at("padding") == 0));
    CHECK((scene.at("grid").at("size") == 70 && scene.at("grid").at("distance") == 5));
    const Json& light = scene.at("lights").at(0);
    CHECK((light.at("x") == 175 && light.at("y") == 175));
    CHECK(light.at("config").at("dim") == 5 * ObjectKind("brazier")->light);
    CHECK(scene.at("walls").size() == 4);
    CHECK_FALSE(scene.contains("notes"));
}

TEST_CASE("Foundry: each level has a scene and a picture, all of one size", "[foundry]") {
    const Dungeon dungeon =
        generate(completed({.technique = "shorthand", .text = SharedText("porch, mill! loft? dairy\n\ncell")}));
    REQUIRE(dungeon.level(0).extent() != dungeon.level(1).extent());
    const Scratch folder;
    CHECK_THAT(export_as(folder, dungeon, "my #1.Foundry.JSON", {"style=battlemat"}), Contains("Data folder"));
    CHECK(folder.names() == std::vector<std::string>{"my #1-1.Foundry.JSON", "my #1-1.Foundry.jpg",
                                                     "my #1-2.Foundry.JSON", "my #1-2.Foundry.jpg", "source.json"});
    const Json upper = json_in(folder, "my #1-1.Foundry.JSON");
    const Json lower = json_in(folder, "my #1-2.Foundry.JSON");
    CHECK(lower.at("background").at("src") == "my%20%231-2.Foundry.jpg");
    CHECK(lower.at("navName") == "Level 2");
    CHECK((upper.at("width") == lower.at("width") && upper.at("height") == lower.at("height")));

    export_as(folder, dungeon, "map.dd2vtt", {"style=battlemat"});
    CHECK(json_in(folder, "map-1.dd2vtt").at("resolution") == json_in(folder, "map-2.dd2vtt").at("resolution"));
    // Foundry's importer knows a JPEG by these four bytes.
    CHECK(json_in(folder, "map-1.dd2vtt").at("image").get<std::string>().starts_with("/9j/4A"));

    std::filesystem::create_directories(folder / "Data/worlds/ours");
    CHECK_THAT(export_as(folder, dungeon, "Data/worlds/ours/map.foundry.json"), !Contains("Data folder"));
    CHECK(json_in(folder, "Data/worlds/ours/map-1.foundry.json").at("background").at("src") ==
          "worlds/ours/map-1.foundry.png");
}

TEST_CASE("Foundry: a scene is not opened as a dungeon, but a dungeon of that name is", "[foundry]") {
    const Scratch folder;
    export_as(folder, generate({.technique = "classic"}), "map.foundry.json");
    CHECK_THROWS_WITH(open_file(folder / "map.foundry.json"), Contains("a Foundry scene") && Contains("Import Data"));
    CHECK(open_file(folder.put("iron.foundry.json", content_of(folder / "source.json"))).dungeon);
    CHECK(format_of("foundry.json").ending == ".json");
}

TEST_CASE("Foundry: line art is a PNG, unless it is too large to hold", "[foundry]") {
    const auto picture_of = [](int side) {
        const Recipe recipe{.technique = "classic", .params = {{"width", side}, {"height", side}}};
        return plan_export(generate(completed(recipe)), {{"map.foundry.json"}}).files().at(1);
    };
    CHECK(picture_of(90) == "map.foundry.png");
    CHECK(picture_of(110) == "map.foundry.jpg");
}

TEST_CASE("Foundry: a picture over the upload limit is not told to take an ending that it cannot", "[foundry]") {
    const Recipe recipe{.technique = "classic", .params = {{"width", 25}, {"height", 21}}};
    const std::string said = export_as(Scratch(), generate(completed(recipe)), "map.foundry.json",
                                       {"style=battlemat", "transparent=true", "pixels_per_cell=80", "upload_limit=1"});
    CHECK_THAT(said, Contains("map.foundry.png is over the upload limit of 1 MB. Lower view.pixels_per_cell."));
}

TEST_CASE("Foundry: thousands of walls are warned of", "[foundry]") {
    const auto warnings = [](int side, const char* name) {
        Recipe recipe{.technique = "cave", .params = {{"width", side}, {"height", side}}};
        return plan_export(generate(completed(recipe)), {{name}}).warnings();
    };
    for (const char* name : {"map.foundry.json", "map.dd2vtt"}) {
        CHECK(warnings(60, name).empty());
        CHECK_THAT(warnings(240, name).at(0), Contains("wall segments"));
    }
}

TEST_CASE("Foundry: every preset's scene keeps to the published types, and a wrong one does not", "[foundry][types]") {
    const Scratch folder;
    std::set<std::string> expected;
    Json sample;
    for (const Preset& preset : built_in_presets()) {
        const Dungeon dungeon = generate(completed(preset.recipe));
        const ExportPlan plan = plan_export(dungeon, {{preset.id + ".foundry.json"}, LevelRange{0, 0}});
        const std::string scene = plan.batches.at(0).plan.files.at(0).content();
        folder.put(preset.id + ".json", scene);
        expected.insert(preset.id + ".json: valid");
        if (preset.id == "toll-keep") sample = Json::parse(scene);
    }
    const std::vector<std::tuple<std::string, Json, std::string>> wrongs{
        {"/walls/0/door", 3, "walls[0].door cannot be 3"},
        {"/walls/0/move", 10, "walls[0].move cannot be 10"},
        {"/walls/1/c/1", 0.5, "walls[1].c[1] cannot be 0.5"},
        {"/walls/0/c", {1, 2, 3}, "walls[0].c must have 4 items"},
        {"/walls/0/locked", true, "walls[0].locked is no field of Foundry's"},
        {"/lights/0/config/dim", -1, "lights[0].config.dim cannot be -1"},
        {"/lights/0/config/alpha", 2, "lights[0].config.alpha cannot be 2"},
        {"/lights/0/config/color", "ffffa852", R"(lights[0].config.color cannot be "ffffa852")"},
        {"/background/src", "map.json", R"(background.src cannot be "map.json")"},
        {"/grid/size", "100", R"(grid.size cannot be "100")"},
        {"/padding", 1, "padding cannot be 1"},
        {"/name", "", R"(name cannot be "")"},
        {"/_stats/version", "12", "_stats.version is no field of Foundry's"}};
    for (const auto& [pointer, value, fault] : wrongs) {
        sample[Json::json_pointer(pointer)] = value;
        expected.insert("wrong.json: scene." + fault);
    }
    folder.put("wrong.json", sample.dump());
    std::istringstream lines(output_of_script(
        folder, fmt::format("node '{}' '{}' *.json 2>&1", source_path("tests/io/foundry/check-scenes.js").string(),
                            source_path(".cache/foundry-types/package").string())));
    std::set<std::string> found;
    for (std::string line; std::getline(lines, line);) found.insert(line);
    CHECK(found == expected);
}

TEST_CASE("Foundry: the dialog writes a scene by its button, or by its typed ending", "[foundry][window]") {
    const Scratch folder;
    Window window(folder, {folder.put("mill.txt", "mill, loft")});
    for (const std::string name : {"typed.foundry.json", "ticked"}) {
        window.keys("ctrl+e");
        if (name == "ticked") window.click("format .foundry.json");
        window.click("file name");
        window.keys("ctrl+a");
        window.type(name + "\n");
        window.await("notice: Exported");
    }
    for (const std::string stem : {"typed", "ticked"}) {
        CHECK(json_in(folder, stem + ".foundry.json").at("background").at("src") == stem + ".foundry.png");
        CHECK(read_png(folder / (stem + ".foundry.png")).width() ==
              json_in(folder, stem + ".foundry.json").at("width"));
    }
}

TEST_CASE("Foundry: the dialog tells the size of the picture as well as the scene's", "[foundry][window]") {
    const Scratch folder;
    Window window(folder, {folder.put("mill.txt", "mill, loft")});
    window.keys("ctrl+e");
    window.settle();
    window.type("t.foundry.json");
    const std::string measured = window.await("export measured: t.foundry.json is ");
    window.click("confirm");
    window.await("notice: Exported");
    const auto size_of_file = [&](const char* name) { return describe_bytes(content_of(folder / name).size()); };
    CHECK_THAT(measured, Contains(size_of_file("t.foundry.json") + " and " + size_of_file("t.foundry.png")));
}

}  // namespace undercroft::test::foundry
