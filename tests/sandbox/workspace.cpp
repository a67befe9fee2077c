#include <atomic>
#include <future>
#include <set>

#include "base/files.hpp"
#include "generate/generate.hpp"
#include "generate/techniques.hpp"
#include "model/dungeon_json.hpp"
#include "sandbox/state/camera.hpp"
#include "sandbox/state/cell_sheet.hpp"
#include "sandbox/state/desk.hpp"
#include "sandbox/state/folder.hpp"
#include "sandbox/state/making.hpp"
#include "sandbox/state/slider_scale.hpp"
#include "sandbox/state/walk.hpp"
#include "support/test.hpp"

namespace undercroft::test {
namespace {

using namespace sandbox;

Origin text_origin(const std::string& text) {
    return {.content = {.recipe = completed({.technique = "shorthand", .text = SharedText(text)})}};
}

void settle(Desk& desk) {
    for (desk.update(); desk.workspace.busy() || desk.errands.busy(); desk.update()) std::this_thread::yield();
}

void set(Desk& desk, const std::string& param, const Value& value, Gesture gesture = Gesture::none) {
    Recipe recipe = desk.workspace.recipe();
    recipe.params.at(param) = value;
    desk.workspace.edit(recipe, gesture);
}

}  // namespace

TEST_CASE("a book shows the level in view first, and can be cancelled and resumed", "[workspace]") {
    std::string text;
    for (int i = 0; i < 1200; ++i) text += fmt::format("cold attic{}{}\n\n", std::string(100, ' '), i);
    // The generator is held at its first glimpse, so that it cannot finish before the test has looked.
    std::atomic<bool> holding = true;
    int wakes = 0;
    Workspace workspace(text_origin("cork"), [&] {
        for (++wakes; holding && wakes > 1;) std::this_thread::yield();
    });
    const auto await = [&](const std::function<bool()>& done) {
        for (workspace.update(); !done(); workspace.update()) std::this_thread::yield();
    };
    await([&] { return !workspace.busy(); });
    workspace.look_at(700);
    Recipe recipe = workspace.recipe();
    recipe.text = SharedText(text);
    workspace.edit(recipe);
    await([&] { return workspace.built()->unfinished || !workspace.busy(); });
    const auto glimpse = workspace.built()->dungeon;
    CHECK(workspace.progress().value_or(100) < 10);
    workspace.cancel();
    holding = false;
    await([&] { return !workspace.busy(); });

    const Dungeon whole = generate(recipe);
    CHECK(workspace.cancelled());
    REQUIRE(workspace.built()->dungeon == glimpse);
    REQUIRE(glimpse->level_count() == 1200);
    CHECK((glimpse->level(700) == whole.level(700)));
    CHECK(stairs_on(*glimpse, 700).size() == stairs_on(whole, 700).size());
    CHECK(glimpse->level(300).rooms.empty());
    CHECK(workspace.dungeon_source()({}).room_count() == 2400);

    workspace.resume();
    await([&] { return !workspace.busy(); });
    CHECK_FALSE(workspace.built()->unfinished);
    CHECK(workspace.built()->extent() == "1,200 levels, 2,400 rooms");
    CHECK(workspace.built()->dungeon->levels[700].level == glimpse->levels[700].level);
    CHECK((write_dungeon(*workspace.built()->dungeon) == write_dungeon(whole)));
}

TEST_CASE("one drag is one step of history", "[workspace]") {
    History<int> history(0);
    for (const int value : {1, 2, 3}) history.record(value, Gesture{7});
    history.end_gesture();
    for (const int value : {4, 5}) history.record(value, Gesture{7});
    history.undo();
    CHECK(history.now() == 3);
    history.undo();
    CHECK(history.now() == 0);
    CHECK_FALSE(history.can_undo());
    history.redo();
    for (const int value : {9, 3}) history.record(value, Gesture{7});
    history.end_gesture();
    CHECK_FALSE(history.can_redo());
    history.undo();
    CHECK(history.now() == 0);
}

TEST_CASE("a newer request cancels stale work, and requests between them never run", "[workspace]") {
    LatestJob<int> job([] {});
    std::promise<void> started;
    std::atomic<bool> skipped_ran = false;
    job.request([&](const std::stop_token& stop) {
        started.set_value();
        while (!stop.stop_requested()) std::this_thread::yield();
        return 1;
    });
    started.get_future().wait();
    job.request([&](const std::stop_token&) { return skipped_ran = true, 2; });
    job.request([](const std::stop_token&) { return 3; });
    auto outcome = job.take();
    while (!outcome) outcome = job.take();
    CHECK(outcome->result == 3);
    CHECK_FALSE(skipped_ran);
}

TEST_CASE("settings that contradict keep the last good map until they are undone", "[workspace]") {
    const Scratch folder;
    Desk desk({.content = {.recipe = completed({.technique = "mission"})}}, folder.path(), [] {});
    settle(desk);
    const Dungeon* good = desk.dungeon();
    set(desk, "max_rooms", 4);
    settle(desk);
    CHECK(desk.dungeon() == good);
    CHECK_THAT(desk.workspace.failure(), Contains("max_rooms") && Contains("critical_rooms"));
    desk.filing.save(folder / "map.json");
    settle(desk);
    CHECK_THAT(desk.notices.all().at(0).message, Contains("Saving map.json failed"));
    desk.workspace.undo();
    settle(desk);
    CHECK(desk.workspace.failure().empty());
}

TEST_CASE("a saved dungeon opens as saved, and undo returns to it", "[workspace]") {
    const Scratch folder;
    Dungeon older = generate(text_origin("fort hill").content.recipe);
    older.name = "As an older generator made it";
    Desk desk(text_origin("moor"), folder.path(), [] {});
    desk.filing.open(folder.put("older.json", write_dungeon(older)));
    settle(desk);
    CHECK(desk.dungeon()->name == older.name);
    set(desk, "gap", 20);
    settle(desk);
    CHECK(desk.dungeon()->name == "Fort hill");
    desk.workspace.undo();
    settle(desk);
    CHECK(desk.dungeon()->name == older.name);
    desk.workspace.undo();
    CHECK(desk.workspace.recipe().text_or_nothing() == "moor");
}

TEST_CASE("a save holds the newest settings, even if their map was not ready", "[workspace]") {
    const Scratch folder;
    {
        Desk desk(text_origin("fort hill"), folder.path(), [] {});
        set(desk, "gap", 30);
        CHECK(desk.workspace.unsaved());
        desk.filing.save(folder / "map.json");
        settle(desk);
        CHECK_FALSE(desk.workspace.unsaved());
        CHECK(desk.close().empty());
        CHECK(desk.unsaved.copies().empty());
    }
    const Level level = open_file(folder / "map.json").dungeon->level(0);
    CHECK(level.rooms[1].bounds().x - level.rooms[0].bounds().right() == 6);
    CHECK(load_preferences(folder.path()).recent_files == std::vector<std::filesystem::path>{folder / "map.json"});
}

TEST_CASE("the players' view stays on when another document is opened, and is no unsaved work", "[workspace]") {
    const Scratch folder;
    Desk desk(text_origin("fort"), folder.path(), [] {});
    desk.workspace.set_view("audience", "player");
    desk.workspace.open(text_origin("moor"));
    CHECK(desk.workspace.recipe().view.at("audience") == Value("player"));
    desk.workspace.switch_technique("mission");
    CHECK(desk.workspace.recipe().view.at("audience") == Value("player"));
    CHECK(desk.workspace.unsaved_documents().empty());
}

TEST_CASE("work left unsaved is kept when another document is opened", "[workspace]") {
    const Scratch folder;
    Desk desk(text_origin("fort"), folder.path(), [] {});
    set(desk, "gap", 35);
    settle(desk);
    desk.workspace.switch_technique("mission");
    settle(desk);
    REQUIRE(desk.unsaved.copies().size() == 1);
    CHECK(open_file(desk.unsaved.copies()[0].file).recipe.param_is("gap", 35));
    desk.workspace.switch_technique("shorthand");
    CHECK(desk.workspace.recipe().param_is("gap", 35));
}

TEST_CASE("a selection never outlives its room", "[workspace]") {
    const Scratch folder;
    Desk desk(text_origin("fort\n\nhill moor"), folder.path(), [] {});
    settle(desk);
    desk.attention.go_to({1, 1});
    desk.workspace.edit(text_origin("fort").content.recipe);
    settle(desk);
    CHECK(desk.attention.level == 0);
    CHECK_FALSE(desk.attention.selected);
}

TEST_CASE("a new seed drops the selection", "[workspace]") {
    const Scratch folder;
    Desk desk({.content = {.recipe = completed({.technique = "classic"})}}, folder.path(), [] {});
    settle(desk);
    desk.attention.go_to({0, 1});
    Recipe recipe = desk.workspace.recipe();
    ++recipe.seed;
    desk.workspace.edit(recipe);
    settle(desk);
    CHECK_FALSE(desk.attention.selected);
}

TEST_CASE("zooming keeps the place under the pointer", "[workspace]") {
    Camera camera;
    camera.resize({800, 600});
    camera.fit({0, 0, 100, 50});
    CHECK(camera.frame().cells().contains(Rect{0, 0, 100, 50}));
    const Vec before = camera.frame().to_page({120, 480});
    camera.zoom(3, {120, 480});
    CHECK((camera.frame().to_page({120, 480}) - before).length() < 1e-9);
    CHECK_FALSE(camera.fitted());
}

TEST_CASE("a wide slider can still pick each small value", "[workspace]") {
    const SliderScale scale({.min = 3, .max = 5000});
    std::set<double> reached;
    for (int pixel = 0; pixel <= 230; ++pixel) reached.insert(scale.value_at(pixel / 230.0));
    for (int value = 3; value <= 20; ++value) CHECK(reached.contains(value));
    CHECK(*reached.rbegin() == 5000);
    CHECK(scale.value_at(scale.place_of(45)) == 45);
}

TEST_CASE("a title becomes a plain file name", "[workspace]") {
    CHECK(file_stem_for("The Glass Cartographer's Ossuary") == "the-glass-cartographers-ossuary");
    CHECK(file_stem_for("../Лес!") == "лес");
    CHECK(file_stem_for("?!") == "dungeon");
}

TEST_CASE("the heat map runs from the start to the farthest room", "[workspace]") {
    const Dungeon dungeon = generate(text_origin("fort hill moor").content.recipe);
    const RoomColours heat = room_colours(dungeon, 0, Colouring::distance);
    CHECK(heat.farthest == 2);
    CHECK(heat.by_room[0] == distance_colour(0));
    CHECK(heat.by_room[1] == distance_colour(0.5));
    CHECK(heat.by_room[2] == distance_colour(1));
}

TEST_CASE("a level too large for one texture is sampled around the view", "[workspace]") {
    Dungeon dungeon;
    dungeon.add_level({.width = 50'000, .height = 20, .rooms = {{.rects = {{40'000, 5, 3, 3}}}}});
    for (const Viewport& frame :
         {fitted_viewport(dungeon.level(0).extent(), 800, 600), Viewport{{39'990, 0}, 20, 800, 600}}) {
        const CellWindow window = window_on(dungeon.level(0), frame, 16384);
        const Grid<uint32_t> texels = cell_texels(dungeon, 0, window);
        CHECK(texels.area().w <= 4096);
        const Point local = Point{40'000, 5} - window.area.corner();
        CHECK(texels.at({local.x / window.stride, local.y / window.stride}) % (1U << texel::room_bits) == 1);
    }
}

TEST_CASE("every technique's making grows to the finished level", "[workspace]") {
    for (const Technique& technique : techniques()) {
        CAPTURE(technique.name);
        const auto finished = std::make_shared<const Dungeon>(generate({.technique = technique.name}));
        const Making making(finished, 0);
        REQUIRE(making.steps().size() > 4);
        CHECK(making.dungeon_at(0)->level(0) != finished->level(0));
        CHECK(making.dungeon_at(making.steps().size() - 1) == finished);
    }
}

TEST_CASE("a walk counts steps and keys up to any moment", "[workspace]") {
    const Walk walk({.moves = {{.cells = {{0, 0}, {1, 0}, {2, 0}}, .key = 4},
                               {.cells = {{2, 0}, {1, 0}, {0, 0}}, .retraced = true}}});
    CHECK(walk.moment_count() == 5);
    CHECK(walk.at(1.5).place == Vec{2, 0.5});
    CHECK(walk.at(1.5).keys.empty());
    CHECK(walk.at(2).keys.size() == 1);
    CHECK(walk.at(3).steps_walked == 3);
    CHECK(walk.at(3).steps_retraced == 1);
    CHECK(walk.end_of_move(3, 1) == 4);
    CHECK(walk.end_of_move(2, -1) == 0);
}

}  // namespace undercroft::test
