#include "support/window.hpp"

#include <fmt/core.h>

#include "io/import/open.hpp"

namespace undercroft::test {
namespace {

constexpr std::string_view three_levels = "fort hill pit\ncrypt moor\n\nvault tomb\n\ngrotto\n";

void choose_technique(Window& window, const std::string& name) {
    window.click("technique");
    window.click("row " + name);
    window.point_at({700, 5});
}

}  // namespace

TEST_CASE("window: a slider redraws the map during the drag, and the export is that map", "[window]") {
    const Scratch folder;
    Window window(folder);
    const Picture opening = window.screenshot();

    window.point_at(window.within("gap slider", {0.2, 0.5}));
    window.press();
    const Picture early = window.screenshot();
    window.point_at(window.within("gap slider", {0.4, 0.5}));
    const Picture late = window.screenshot();
    window.release();
    CHECK(difference(opening, early) > 0.05);
    CHECK(difference(early, late) > 0.05);

    window.choose_file("ctrl+e", "table");
    window.await("notice: Exported");
    const Picture exported = read_png(folder / "table.png");
    CHECK(exported.width() > 1000);
    const OpenedFile opened = open_file(folder / "table.png");
    REQUIRE(opened.dungeon);
    CHECK(std::get<int>(opened.recipe.params.at("gap")) > 30);
    CHECK(faults_in(*opened.dungeon).empty());
    REQUIRE(run_cli({"generate", folder / "table.png", "--level", "1", "-o", folder / "again.png"}).status == 0);
    CHECK(difference(exported, read_png(folder / "again.png")) == 0);

    // The whole drag is one step, and the camera never moved.
    window.keys("ctrl+z");
    CHECK(difference(opening, window.screenshot()) == 0);
    window.keys("ctrl+y");
    CHECK(difference(late, window.screenshot()) == 0);
}

TEST_CASE("window: levels, seeds, typing and the views answer", "[window]") {
    const Scratch folder;
    Window window(folder, {folder.put("three.txt", three_levels)});
    CHECK_THAT(window.state(), Contains("seed 1, level 1 of 3, 8 rooms"));
    window.keys("F5");
    window.keys("End");
    CHECK_THAT(window.state(), Contains("seed 2, level 3 of 3"));

    const Picture finished = window.screenshot();
    window.keys("2");
    const Picture grid = window.screenshot();
    window.keys("3");
    const Picture heat = window.screenshot();
    CHECK(difference(finished, grid) > 0.9);
    CHECK(difference(grid, heat) > 0.05);

    window.click("map");
    CHECK_THAT(window.state(), Contains("hovered 1, selected 1"));

    window.click("text");
    window.keys("ctrl+End");
    window.type("forge 100%d ##");
    CHECK_THAT(window.state(), Contains("level 3 of 3, 10 rooms"));
}

TEST_CASE("window: several levels export under their own numbers, and nothing is replaced unasked", "[window]") {
    const Scratch folder;
    Window window(folder, {folder.put("three.txt", three_levels)});
    folder.put("fort-hill-pit-2.png", "mine");
    window.keys("ctrl+e");
    window.click("export All 3 levels");
    window.click("confirm");
    window.settle();
    CHECK(content_of(folder / "fort-hill-pit-2.png") == "mine");
    window.click("confirm");
    CHECK_THAT(window.await("notice: Exported"), Contains("fort-hill-pit-1.png to fort-hill-pit-3.png"));
    CHECK(read_png(folder / "fort-hill-pit-2.png").width() > 100);
}

TEST_CASE("window: bad input is named, and leaves the map alone", "[window]") {
    const Scratch folder;
    folder.put("broken.json", "{\n\"technique\": \"mission\",\n\"seed\": oops\n}");
    Window window(folder);
    const Picture opening = window.screenshot();
    window.choose_file("ctrl+o", "broken.json");
    CHECK_THAT(window.await("notice: Cannot open"), Contains("broken.json") && Contains("line 3"));
    window.click("gap entry");
    window.type("9000\n");
    CHECK_THAT(window.await("notice: gap=9000"), Contains("out of range"));
    CHECK(difference(opening, window.screenshot()) == 0);

    choose_technique(window, "Classic");
    const Picture classic = window.screenshot();
    window.click("width entry");
    window.type("8\n");
    CHECK_THAT(window.await("failure:"), Contains("room_max") && Contains("width"));
    CHECK(difference(classic, window.screenshot()) == 0);
}

TEST_CASE("window: a fitted map is fitted again when another view needs more room", "[window]") {
    const Scratch folder;
    Window window(folder, {"crypt-for-tonight"});
    const Picture fitted = window.screenshot();
    window.keys("F9");
    window.keys("f");
    window.keys("F9");
    CHECK(difference(fitted, window.screenshot()) == 0);
}

TEST_CASE("window: a mistake in the view is named, and leaves the window open", "[window]") {
    const Scratch folder;
    const std::string view = GENERATE(R"({"query": "crypt and"})", R"({"picture": "layers", "solo_layer": "nowhere"})");
    Window window(folder, {folder.put("a.json", R"({"technique": "mission", "params": {"overlay": true}, "view": )" +
                                                    view + "}")});
    window.click("tab Look");
    window.click("style Blue");
    window.keys("f");
    CHECK_THAT(window.state(), Contains("mission seed 1"));
}

TEST_CASE("window: a value that passes its limit in another control pushes that along", "[window]") {
    const Scratch folder;
    Window window(folder, {"crypt-for-tonight"});
    const auto set = [&](const std::string& name, int value) {
        window.click(name + " entry");
        window.type(fmt::format("{}\n", value));
        window.settle();
    };
    set("critical_rooms", 40);
    CHECK_THAT(window.state(), Contains("40 rooms"));
    set("levels", 6);
    set("max_rooms", 4);
    CHECK_THAT(window.state(), Contains("of 4, 4 rooms"));
}

TEST_CASE("window: the graph, the steps and the walk are linked to the map", "[window]") {
    const Scratch folder;
    Window window(folder, {"mission"});
    const Picture finished = window.screenshot();
    window.point_at(window.within("first node"));
    CHECK_THAT(window.state(), Contains("hovered 1,"));
    CHECK(difference(finished, window.screenshot()) > 0);

    window.click("Steps");
    window.await("timeline: 1");
    window.click(window.within("scrubber", {0.8, 0.5}));
    const Picture unfinished = window.screenshot();
    window.click(window.within("scrubber", {0.995, 0.5}));
    CHECK(difference(unfinished, window.screenshot()) > 0.01);

    window.click("Walk");
    window.await("selected 2");
    window.click(window.within("scrubber", {0.995, 0.5}));
    window.choose_file("ctrl+s", "walked");
    const RoomRef goal = open_file(folder / "walked.json").dungeon->goal.value();
    CHECK_THAT(window.state(), Catch::Matchers::EndsWith(fmt::format("selected {}", goal.room + 1)));
}

TEST_CASE("window: unsaved work is asked about on quitting, and offered back after a kill", "[window]") {
    const Scratch folder;
    {
        Window killed(folder);
        killed.click("seed");
        killed.type("4242\n");
        killed.await("kept unsaved work");
    }
    Window window(folder);
    window.click("Restore");
    CHECK_THAT(window.state(), Contains("seed 4242"));
    window.keys("ctrl+q");
    window.click("Cancel");
    window.settle();
    window.keys("ctrl+q");
    window.click("Save");
    window.settle();
    window.type("kept\n");
    CHECK(window.exit_status() == 0);
    CHECK(open_file(folder / "kept.json").recipe.seed == 4242);
}

TEST_CASE("window: a dense screen gets larger controls", "[window]") {
    const Scratch folder;
    CHECK(Window(folder, {}, {3840, 2160}).item("export").h == 2 * Window(folder).item("export").h);
}

TEST_CASE("window: textures keep within the card's limit, and show the same map", "[window]") {
    const Scratch folder;
    const std::string preset = GENERATE("sprawling-ruin", "castle");
    const auto shots = [&](const std::string& limit) {
        Window window(folder, {preset}, {2560, 1600},
                      {"env", "UNDERCROFT_TEXTURE_SIZE=" + limit, program_path().string()});
        std::vector<Picture> pictures;
        for (const char* view : {"1", "2"}) {
            window.keys(view);
            pictures.push_back(window.screenshot());
        }
        const auto is_large = [](const std::string& line) { return line.starts_with("texture: "); };
        CHECK(std::ranges::any_of(window.lines(), is_large) == (limit != "1024"));
        for (const std::string& name : folder.names()) {
            if (name.ends_with(".png")) std::filesystem::remove(folder / name);
        }
        return pictures;
    };
    const std::vector<Picture> sharp = shots("16384");
    const std::vector<Picture> limited = shots("1024");
    const auto mean_green = [](const Picture& picture, Point quarter) {
        double sum = 0;
        for (const Point at : Rect{quarter.x * 20, quarter.y * 20, 20, 20})
            sum += picture.at(at.x * picture.width() / 40, at.y * picture.height() / 40) >> 8 & 255;
        return sum / 400;
    };
    for (size_t i = 0; i < sharp.size(); ++i) {
        for (const Point quarter : Rect{0, 0, 2, 2})
            CHECK(mean_green(limited[i], quarter) == Approx(mean_green(sharp[i], quarter)).margin(12));
    }
}

TEST_CASE("window: a setting that has no effect is greyed", "[window]") {
    const Scratch folder;
    Window window(folder, {"classic"});
    window.click("tab Look");
    window.settle();
    CHECK_FALSE(window.on_show().contains("view.isometric greyed"));
    window.click("style Battlemat");
    window.click("view.isometric switch");
    CHECK(window.on_show().contains("view.isometric greyed"));
    window.choose_file("ctrl+s", "map");
    CHECK(open_file(folder / "map.json").recipe.view.at("isometric") == Value(false));
}

}  // namespace undercroft::test
