#include <thread>

#include "analysis/playthrough.hpp"
#include "generate/edits/apply.hpp"
#include "generate/generate.hpp"
#include "generate/graph_of.hpp"
#include "generate/presets.hpp"
#include "generate/techniques.hpp"
#include "model/dungeon_json.hpp"
#include "render/page/draw.hpp"
#include "sandbox/state/workspace.hpp"
#include "sandbox/tools/edit_tool/edit_modes.hpp"
#include "sandbox/tools/edit_tool/pinning.hpp"
#include "support/random_edits.hpp"
#include "support/window.hpp"

namespace undercroft::test::editing {
namespace {

using namespace edits;
using namespace sandbox;

const Dungeon& finished(Workspace& workspace) {
    for (workspace.update(); workspace.busy(); workspace.update()) std::this_thread::yield();
    REQUIRE(workspace.failure().empty());
    return *workspace.built()->dungeon;
}

void add(Workspace& workspace, const Edit& edit) {
    Recipe recipe = workspace.recipe();
    recipe.edits.push_back(write_edit(edit));
    workspace.edit(std::move(recipe));
}

std::vector<Recipe> every_kind_of_map() {
    std::vector<Recipe> recipes;
    for (const std::string& technique : technique_names()) recipes.push_back(completed({.technique = technique}));
    recipes.push_back(completed(built_in_preset("furnished-vaults")));
    recipes.push_back(completed({.technique = "mission", .params = {{"levels", 2}}}));
    return recipes;
}

}  // namespace

TEST_CASE("editing: a faulty file's door to a room without floor still names a room after an edit", "[edits]") {
    Dungeon dungeon = *open_file(source_path("tests/fuzz/found/dungeon/door-to-a-room-without-floor.json")).dungeon;
    const size_t rooms = dungeon.level(0).rooms.size();
    dungeon.recipe.edits.push_back(write_edit({0, DrawRoom{{3, 3, 3, 3}}}));
    edits::apply(dungeon, 0, {}, {});
    REQUIRE(dungeon.level(0).rooms.size() > rooms);
    for (const Opening& opening : dungeon.level(0).openings)
        CHECK(std::min(opening.room, opening.other.value_or(0)) >= 0);
}

TEST_CASE("editing: any edits keep the geometry sound, and undoing them restores the file byte for byte", "[edits]") {
    constexpr int steps = 30;
    const Recipe recipe = GENERATE(from_range(every_kind_of_map()));
    const int seed = GENERATE(range(0, 3));
    CAPTURE(recipe.technique, recipe.name, seed);
    Random random(seed, "edits");
    Workspace workspace({.content = {.recipe = recipe}}, [] {});
    std::vector<std::string> files{write_dungeon(finished(workspace))};
    for (int step = 0; step < steps; ++step) {
        if (step % 10 == 9) {
            Recipe next = workspace.recipe();
            ++next.seed;
            workspace.edit(next);
        } else {
            add(workspace, random_edit(finished(workspace), random));
        }
        const Dungeon& dungeon = finished(workspace);
        const Faults faults = check_geometry(dungeon);
        INFO((faults.empty() ? "" : faults[0].message + "\n" + write_recipe({.edits = dungeon.recipe.edits})));
        REQUIRE(faults.empty());
        files.push_back(write_dungeon(dungeon));
    }

    const Dungeon& last = finished(workspace);
    CHECK(last.skipped_edits.size() < last.recipe.edits.size());
    CHECK((write_dungeon(generate(last.recipe)) == files.back()));
    CHECK((write_dungeon(*open_content(files.back(), "saved.json").dungeon) == files.back()));
    CHECK_NOTHROW(draw_level(last, 0, last.recipe.view));
    CHECK_NOTHROW(graph_of(last, 0));
    CHECK_NOTHROW(play_through(last));

    for (int step = steps - 1; step >= 0; --step) {
        workspace.undo();
        REQUIRE((write_dungeon(finished(workspace)) == files[step]));
    }
    CHECK(!workspace.can_undo());
}

TEST_CASE("editing: a saved map is edited as it was saved, even after saving again and undoing", "[edits]") {
    // No generator makes this map.
    Dungeon saved{.recipe = completed({.technique = "mission"}), .start = RoomRef{0, 0}};
    saved.add_level(level_from({"aa", "aa"}));
    Workspace workspace({"saved.json", open_content(write_dungeon(saved), "saved.json")}, [] {});
    add(workspace, {0, DrawRoom{{2, 0, 3, 1}}});
    CHECK(as_text(finished(workspace).level(0)) == "\naaooo\naa\n");
    workspace.mark_saved(0, {"saved.json", {FileKind::dungeon, workspace.recipe(), workspace.built()->dungeon}});

    Recipe other = workspace.recipe();
    ++other.seed;
    workspace.edit(other);
    CHECK(finished(workspace).room_count() > 2);
    workspace.undo();
    workspace.undo();
    CHECK(write_dungeon(finished(workspace)) == write_dungeon(saved));
}

TEST_CASE("editing: adding and undoing an edit does not generate the map again", "[edits]") {
    Workspace workspace({.content = {.recipe = completed({.technique = "mission", .params = {{"levels", 2}}})}}, [] {});
    const std::shared_ptr<const Level> below = finished(workspace).levels[1].level;
    add(workspace, {0, WriteNote{{1, 1}, "One"}});
    add(workspace, {0, WriteNote{{1, 2}, "Two"}});
    CHECK(finished(workspace).levels[1].level == below);
    workspace.undo();
    CHECK(finished(workspace).levels[1].level == below);
}

TEST_CASE("editing: an edit that a new map has no place for is kept, and comes back", "[edits]") {
    Recipe recipe = completed({.technique = "shorthand", .text = SharedText("hall crypt")});
    recipe.edits = {write_edit({0, NameRoom{generate(recipe).level(0).rooms[1].largest_rect().centre(), "Tomb"}})};
    Recipe shorter = recipe;
    shorter.text = SharedText("hall");
    const Dungeon without = generate(shorter);
    CHECK(without.skipped_edits == std::vector<SkippedEdit>{{0, "There is no room here."}});
    shorter = without.recipe;
    shorter.text = recipe.text;
    const Room room = generate(shorter).level(0).rooms[1];
    CHECK(room.name == "Tomb");
    CHECK(room.label == "crypt");
}

TEST_CASE("editing: nudging a room is one edit, and none if it ends where it began", "[edits]") {
    Recipe recipe = edit_tool::with_edit({}, 0, MoveRoom{{2, 2, 3, 3}, {1, 0}}, 0);
    CHECK(edit_tool::with_edit(recipe, 0, MoveRoom{{3, 2, 3, 3}, {0, 1}}, 1).edits.size() == 2);
    recipe = edit_tool::with_edit(recipe, 0, MoveRoom{{3, 2, 3, 3}, {0, 1}}, 0);
    CHECK(recipe.edits == std::vector{write_edit({0, MoveRoom{{2, 2, 3, 3}, {1, 1}}})});
    CHECK(edit_tool::with_edit(recipe, 0, MoveRoom{{3, 3, 3, 3}, {-1, -1}}, 0).edits.empty());
}

TEST_CASE("editing: where rooms are slots, the tools keep them so, and a room takes its new place's keywords",
          "[edits]") {
    Dungeon castle = generate(completed(built_in_preset("castle")));
    const Lattice lattice = castle.level(0).lattice.value();
    const Room first = castle.level(0).rooms.front();
    const Room last = castle.level(0).rooms.back();
    const auto use = [&](edit_tool::EditMode mode, Vec from, Vec to) {
        const edit_tool::EditDrag drag{from, edit_tool::PickedItem{.cells = first.bounds()}, {}, true};
        const Change change = edit_tool::proposal({mode}, castle, 0, to, drag, false).value();
        castle.recipe = edit_tool::with_edit(castle.recipe, 0, change, 0);
        apply(castle, castle.recipe.edits.size() - 1);
    };
    use(edit_tool::EditMode::erase, centre_of(last.bounds()), centre_of(last.bounds()));
    use(edit_tool::EditMode::select, centre_of(first.bounds()), centre_of(last.bounds()) + Vec{1, 1});
    use(edit_tool::EditMode::room, centre_of(first.bounds()), centre_of(first.bounds()));
    CHECK(castle.skipped_edits.empty());
    CHECK(castle.level(0).rooms.front().keywords == last.keywords);
    CHECK(castle.level(0).rooms.back().keywords == first.keywords);
    CHECK(castle.level(0).rooms.back().design);
    for (const Room& room : castle.level(0).rooms)
        CHECK(room.rects == std::vector{lattice.cells_of(lattice.slots_of(room.bounds()))});
}

TEST_CASE("editing: a pinned room keeps its contents, and so its named monster, until it is unpinned", "[edits]") {
    Recipe recipe = completed({.technique = "classic", .seed = 2});
    const Level first = generate(recipe).level(0);
    // The story's own people go where the story puts them.
    const Feature monster =
        *std::ranges::find_if(first.features, [](const Feature& one) { return one.kind == "monster" && !one.part; });
    recipe.edits.push_back(write_edit({0, NameObject{"monster", monster.at, "Old Nan"}}));
    const Recipe unpinned = recipe;
    const auto births_of = [](const Recipe& one) {
        return undercroft::RoomOrigins(std::make_shared<const Dungeon>(generate(one)));
    };
    recipe = edit_tool::with_pin_and_stock_toggled(recipe, births_of(recipe), {0, monster.room});
    CHECK((edit_tool::without_pins_and_their_stock(recipe, births_of(recipe)) == unpinned));
    for (recipe.seed = 3; recipe.seed < 13; ++recipe.seed) {
        CAPTURE(recipe.seed);
        const Dungeon dungeon = generate(recipe);
        INFO(notes_of(dungeon));
        const Level& level = dungeon.level(0);
        const auto named = std::ranges::find(level.features, "Old Nan", &Feature::label);
        REQUIRE(named != level.features.end());
        CHECK(level.rooms[named->room].purpose == first.rooms[monster.room].purpose);
    }
}

TEST_CASE("window: a room is drawn and joined with a door, and both are there after saving and reopening",
          "[window][edits]") {
    const Scratch folder;
    const Recipe recipe = completed({.technique = "shorthand", .text = SharedText("Hall")});
    const Rect hall = generate(recipe).level(0).rooms[0].bounds();
    const Rect annexe{hall.right(), hall.y + 1, 3, 4};
    const auto pixel_of = [](Window& window, Vec place) { return window.within("100 cells", place * 0.01); };
    {
        Window window(folder, {folder.put("hall.json", write_recipe(recipe))});
        window.keys("r");
        window.keys("minus");
        window.settle();
        window.drag(pixel_of(window, vec(annexe.corner()) + Vec{0.5, 0.5}),
                    pixel_of(window, {annexe.right() - 0.5, annexe.bottom() - 0.5}));
        window.await("problems: 1 cut off");
        window.keys("d");
        window.click(pixel_of(window, {annexe.x + 0.1, annexe.y + 1.8}));
        window.await("problems: 0 cut off");
        window.keys("ctrl+s");
        window.settle();
        window.type("joined\n");
        window.await("notice: Saved");
        window.keys("ctrl+q");
        REQUIRE(window.exit_status() == 0);
    }
    const OpenedFile opened = open_file(folder / "joined.json");
    const Level& level = opened.dungeon->level(0);
    CHECK(opened.recipe.edits.size() == 2);
    CHECK(level.rooms.at(1).rects == std::vector{annexe});
    const Opening* door = opening_on(level, {annexe.corner() + Point{0, 1}, Side::west});
    REQUIRE(door);
    CHECK(door->kind == OpeningKind::door);

    Window window(folder, {folder / "joined.json"});
    window.keys("e");
    window.settle();
    CHECK_THAT(window.state(), Contains("2 rooms"));
    // Rubbing the door out strands the room again, so the window has both.
    window.click(pixel_of(window, {annexe.x + 0.1, annexe.y + 1.5}));
    window.await("problems: 1 cut off");
    window.keys("ctrl+z");
    window.await("problems: 0 cut off");
}

TEST_CASE("window: a double click names what it lands on", "[window][edits]") {
    const Scratch folder;
    Recipe recipe = completed({.technique = "shorthand", .text = SharedText("Granary")});
    const Rect floor = generate(recipe).level(0).rooms[0].largest_rect();
    recipe.edits.push_back(write_edit({0, PutObject{"monster", cell_rect(floor.centre())}}));
    Window window(folder, {folder.put("hall.json", write_recipe(recipe))});
    window.click("tab Edit");
    const auto name = [&](Point cell, const std::string& words) {
        window.point_at(window.within("100 cells", centre_of(cell_rect(cell)) * 0.01));
        window.settle();
        window.xdotool({"click", "--repeat", "2", "--delay", "20", "1"});
        window.settle();
        window.type(words + "\n");
        window.settle();
    };
    name(floor.centre(), "Old Nan");
    name(floor.centre() + Point{-1, -1}, "Loft");
    window.choose_file("ctrl+s", "named");
    const Level level = open_file(folder / "named.json").dungeon->level(0);
    CHECK(std::ranges::find(level.features, "monster", &Feature::kind)->label == "Old Nan");
    CHECK(level.rooms[0].name == "Loft");
}

}  // namespace undercroft::test::editing
