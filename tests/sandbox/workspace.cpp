#include <atomic>
#include <future>
#include <set>

#include "base/files.hpp"
#include "generate/generate.hpp"
#include "generate/regions/edit.hpp"
#include "generate/techniques.hpp"
#include "model/dungeon_json.hpp"
#include "sandbox/state/app_state.hpp"
#include "sandbox/state/camera.hpp"
#include "sandbox/state/cell_texels.hpp"
#include "sandbox/state/file_names.hpp"
#include "sandbox/state/generation_replay.hpp"
#include "sandbox/state/slider_scale.hpp"
#include "sandbox/state/walk_replay.hpp"
#include "support/test.hpp"

namespace undercroft::test {
namespace {

using namespace sandbox;

DocumentOrigin text_origin(const std::string& text) {
    return {.content = {.recipe = completed({.technique = "shorthand", .text = SharedText(text)})}};
}

void settle(AppState& app) {
    for (app.update(); app.workspace.busy() || app.io.busy(); app.update()) std::this_thread::yield();
}

void set(AppState& app, const std::string& param, const Value& value, UndoGroup gesture = UndoGroup::none) {
    Recipe recipe = app.workspace.recipe();
    recipe.params.at(param) = value;
    app.workspace.edit(recipe, gesture);
}

}  // namespace

TEST_CASE("a vast world is shown before its check, and its own verdict follows", "[workspace]") {
    const Recipe castle = completed({.technique = "regions", .params = {{"columns", 100}, {"floors", 100}}});
    std::atomic<bool> holding = false;
    Workspace workspace({.content = {.recipe = castle}}, [&] {
        while (holding) std::this_thread::yield();
    });
    const auto await = [&](const std::function<bool()>& done) {
        for (workspace.update(); !done(); workspace.update()) std::this_thread::yield();
    };
    await([&] { return !workspace.busy(); });
    const auto sound = workspace.built();
    REQUIRE(sound->faults.empty());
    const std::vector<Region>& all = sound->dungeon->level(0).regions;
    const auto locked = std::ranges::find_if(all, [](const Region& region) {
        return region.kind == "link" && regions::has(region.parts[0].keywords, "LOCKED");
    });
    REQUIRE(locked != all.end());

    const auto shown_early = [&](const Recipe& recipe) {
        const auto before = workspace.built();
        holding = true;
        workspace.edit(recipe);
        await([&] { return workspace.built() != before; });
        holding = false;
        return workspace.built();
    };
    const auto renamed = shown_early(regions::rename_region(castle, locked->handle, "Gate"));
    await([&] { return !workspace.busy(); });
    CHECK(workspace.built() == renamed);

    const auto early = shown_early(regions::delete_region(castle, locked->handle));
    CHECK(early->dungeon->level(0).regions.size() == all.size() - 1);
    CHECK(early->room_count == sound->room_count);
    CHECK(early->faults.empty());
    await([&] { return !workspace.busy(); });
    // The same dungeon, so that its picture is not made again.
    CHECK(workspace.built()->dungeon == early->dungeon);
    REQUIRE(!workspace.built()->faults.empty());
    CHECK(workspace.built()->faults[0].rule == "reachable");
}

TEST_CASE("a book shows the level in view first, and can be cancelled and resumed", "[workspace]") {
    std::string text;
    for (int i = 0; i < 1200; ++i) text += fmt::format("cold attic{}{}\n\n", std::string(100, ' '), i);
    // The generator is held at its first partial result, so that it cannot finish before the test has looked.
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
    const auto show_partial = workspace.built()->dungeon;
    CHECK(workspace.progress().value_or(100) < 10);
    workspace.cancel();
    holding = false;
    await([&] { return !workspace.busy(); });

    const Dungeon whole = generate(recipe);
    CHECK(workspace.cancelled());
    REQUIRE(workspace.built()->dungeon == show_partial);
    REQUIRE(show_partial->level_count() == 1200);
    CHECK((show_partial->level(700) == whole.level(700)));
    CHECK(stairs_on(*show_partial, 700).size() == stairs_on(whole, 700).size());
    CHECK(show_partial->level(300).rooms.empty());
    CHECK(workspace.dungeon_source()({}).room_count() == 2400);

    workspace.resume();
    await([&] { return !workspace.busy(); });
    CHECK_FALSE(workspace.built()->unfinished);
    CHECK(workspace.built()->extent() == "1,200 levels, 2,400 rooms");
    CHECK(workspace.built()->dungeon->levels[700].level == show_partial->levels[700].level);
    CHECK((write_dungeon(*workspace.built()->dungeon) == write_dungeon(whole)));
}

TEST_CASE("one drag is one step of history", "[workspace]") {
    History<int> history(0);
    for (const int value : {1, 2, 3}) history.record(value, UndoGroup{7});
    history.end_gesture();
    for (const int value : {4, 5}) history.record(value, UndoGroup{7});
    history.undo();
    CHECK(history.now() == 3);
    history.undo();
    CHECK(history.now() == 0);
    CHECK_FALSE(history.can_undo());
    history.redo();
    for (const int value : {9, 3}) history.record(value, UndoGroup{7});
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
    AppState app({.content = {.recipe = completed({.technique = "mission"})}}, folder.path(), [] {});
    settle(app);
    const Dungeon* good = app.dungeon();
    set(app, "max_rooms", 4);
    settle(app);
    CHECK(app.dungeon() == good);
    CHECK_THAT(app.workspace.failure(), Contains("max_rooms") && Contains("critical_rooms"));
    app.file_actions.save(folder / "map.json");
    settle(app);
    CHECK_THAT(app.notices.all().at(0).message, Contains("Saving map.json failed"));
    app.workspace.undo();
    settle(app);
    CHECK(app.workspace.failure().empty());
}

TEST_CASE("a saved dungeon opens as saved, and undo returns to it", "[workspace]") {
    const Scratch folder;
    Dungeon older = generate(text_origin("fort hill").content.recipe);
    older.name = "As an older generator made it";
    AppState app(text_origin("moor"), folder.path(), [] {});
    app.file_actions.open(folder.put("older.json", write_dungeon(older)));
    settle(app);
    CHECK(app.dungeon()->name == older.name);
    set(app, "gap", 20);
    settle(app);
    CHECK(app.dungeon()->name == "Fort hill");
    app.workspace.undo();
    settle(app);
    CHECK(app.dungeon()->name == older.name);
    app.workspace.undo();
    CHECK(app.workspace.recipe().text_or_nothing() == "moor");
}

TEST_CASE("a save holds the newest settings, even if their map was not ready", "[workspace]") {
    const Scratch folder;
    {
        AppState app(text_origin("fort hill"), folder.path(), [] {});
        set(app, "gap", 30);
        CHECK(app.workspace.unsaved());
        app.file_actions.save(folder / "map.json");
        settle(app);
        CHECK_FALSE(app.workspace.unsaved());
        CHECK(app.close().empty());
        CHECK(app.autosave.copies().empty());
    }
    const Level level = open_file(folder / "map.json").dungeon->level(0);
    CHECK(level.rooms[1].bounds().x - level.rooms[0].bounds().right() == 6);
    CHECK(load_preferences(folder.path()).recent_files == std::vector<std::filesystem::path>{folder / "map.json"});
}

TEST_CASE("the players' view stays on when another document is opened, and is no unsaved work", "[workspace]") {
    const Scratch folder;
    AppState app(text_origin("fort"), folder.path(), [] {});
    app.workspace.set_view("audience", "player");
    app.workspace.open(text_origin("moor"));
    CHECK(app.workspace.recipe().view.at("audience") == Value("player"));
    app.workspace.switch_technique("mission");
    CHECK(app.workspace.recipe().view.at("audience") == Value("player"));
    CHECK(app.workspace.unsaved_documents().empty());
}

TEST_CASE("work left unsaved is kept when another document is opened", "[workspace]") {
    const Scratch folder;
    AppState app(text_origin("fort"), folder.path(), [] {});
    set(app, "gap", 35);
    settle(app);
    app.workspace.switch_technique("mission");
    settle(app);
    REQUIRE(app.autosave.copies().size() == 1);
    CHECK(open_file(app.autosave.copies()[0].file).recipe.param_is("gap", 35));
    app.workspace.switch_technique("shorthand");
    CHECK(app.workspace.recipe().param_is("gap", 35));
}

TEST_CASE("a selection never outlives its room", "[workspace]") {
    const Scratch folder;
    AppState app(text_origin("fort\n\nhill moor"), folder.path(), [] {});
    settle(app);
    app.selection.go_to({1, 1});
    app.workspace.edit(text_origin("fort").content.recipe);
    settle(app);
    CHECK(app.selection.level == 0);
    CHECK_FALSE(app.selection.selected);
}

TEST_CASE("a new seed drops the selection", "[workspace]") {
    const Scratch folder;
    AppState app({.content = {.recipe = completed({.technique = "classic"})}}, folder.path(), [] {});
    settle(app);
    app.selection.go_to({0, 1});
    Recipe recipe = app.workspace.recipe();
    ++recipe.seed;
    app.workspace.edit(recipe);
    settle(app);
    CHECK_FALSE(app.selection.selected);
}

TEST_CASE("zooming keeps the place under the pointer", "[workspace]") {
    Camera camera;
    camera.resize({800, 600});
    camera.fit({0, 0, 100, 50});
    CHECK(camera.viewport().cells().contains(Rect{0, 0, 100, 50}));
    const Vec before = camera.viewport().to_page({120, 480});
    camera.zoom(3, {120, 480});
    CHECK((camera.viewport().to_page({120, 480}) - before).length() < 1e-9);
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
    for (const Viewport& viewport :
         {fitted_viewport(dungeon.level(0).extent(), 800, 600), Viewport{{39'990, 0}, 20, 800, 600}}) {
        const CellWindow window = window_on(dungeon.level(0), viewport, 16384);
        const Grid<uint32_t> texels = cell_texels(dungeon, 0, window);
        CHECK(texels.area().w <= 4096);
        const Point local = Point{40'000, 5} - window.area.corner();
        CHECK(texels.at({local.x / window.stride, local.y / window.stride}) % (1U << texel::room_bits) == 1);
    }
}

TEST_CASE("every technique's replay grows to the finished level", "[workspace]") {
    for (const Technique& technique : techniques()) {
        CAPTURE(technique.name);
        if (offers({.technique = technique.name}, Capability::blank_paper)) continue;
        const auto finished = std::make_shared<const Dungeon>(generate({.technique = technique.name}));
        const GenerationReplay making(finished, 0);
        REQUIRE(making.steps().size() > 4);
        CHECK(making.dungeon_at(0)->level(0) != finished->level(0));
        CHECK(making.dungeon_at(making.steps().size() - 1) == finished);
    }
}

TEST_CASE("a walk counts steps and keys up to any moment", "[workspace]") {
    const WalkReplay walk({.moves = {{.cells = {{0, 0}, {1, 0}, {2, 0}}, .key = 4},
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
