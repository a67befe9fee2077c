#include <cmath>

#include "generate/edits/lookup.hpp"
#include "generate/generate.hpp"
#include "io/import/open.hpp"
#include "model/passing.hpp"
#include "sandbox/state/cell_texels.hpp"
#include "sandbox/state/sign_texels.hpp"
#include "sandbox/state/trapezoids.hpp"
#include "support/quest_map.hpp"
#include "support/window.hpp"

namespace undercroft::test::drawing_in_the_window {
namespace {

using namespace edits;

Dungeon drawn(const std::vector<Change>& changes) {
    Recipe recipe = completed({.technique = "blank"});
    for (const Change& change : changes) recipe.edits.push_back(write_edit({0, change}));
    return generate(recipe);
}

Point pixel_at(Window& window, Vec place) {
    return window.within("100 cells", place * 0.01);
}

void drag_cells(Window& window, Point from, Point to) {
    window.settle();
    window.drag(pixel_at(window, centre_of(cell_rect(from))), pixel_at(window, centre_of(cell_rect(to))));
    window.settle();
}

void choose_row(Window& window, const std::string& list, const std::string& row) {
    window.click(list);
    window.settle();
    window.click("row " + row);
    window.settle();
}

Dungeon saved_from(Window& window, const Scratch& folder) {
    window.choose_file("ctrl+s", "drawn");
    return *open_file(folder / "drawn.json").dungeon;
}

}  // namespace

TEST_CASE("window: a shortcut, a small key and the goal are put in with the tools, and undone", "[window][passing]") {
    const Scratch folder;
    Window window(
        folder, {folder.put("row.json", write_recipe(drawn({DrawRoom{{2, 2, 6, 6}}, DrawRoom{{8, 2, 6, 6}}}).recipe))},
        {1280, 900});
    const auto click_at = [&](Vec place) {
        window.settle();
        window.click(pixel_at(window, place));
        window.settle();
    };
    window.keys("d");
    window.click("passing Shortcut");
    click_at({8.15, 4.5});
    window.keys("o");
    window.click("object kind");
    window.settle();
    window.type("key\n");
    window.click("form Small");
    click_at({4.5, 4.5});
    window.keys("x");
    click_at({11.5, 4.5});
    click_at({3.5, 6.5});
    window.keys("ctrl+z");
    window.settle();
    const Dungeon dungeon = saved_from(window, folder);
    CHECK(one_way_side(dungeon.level(0).openings.at(0)) == 1);
    CHECK(dungeon.level(0).openings[0].passing.stays_open);
    CHECK(dungeon.level(0).features.at(0).key_kind == KeyKind::small);
    CHECK(dungeon.goal == RoomRef{0, 1});
}

TEST_CASE("the live grid has a sign for each of a quest's rules, and no texture without any", "[passing]") {
    const sandbox::CellWindow window{{0, 0, 40, 10}};
    const sandbox::SignTexels signs = sandbox::sign_texels(quest_map(), 0, window);
    CHECK(signs.marks.size() == sandbox::grid_sign_marks.size());
    // An arrow eastwards, beyond the first door.
    CHECK(signs.texels[{8, 4}] == static_cast<uint32_t>(sandbox::GridSign::one_way) << 12);
    CHECK(sandbox::sign_texels(row_of_rooms(2), 0, window).texels.area().area() == 1);
}

TEST_CASE("the pointer finds a round room by its curve, not by its cells", "[drawing]") {
    const Level level = drawn({DrawRoom{{10, 10, 8, 8}, DrawnOutline::ellipse}}).level(0);
    for (int i = 0; i < 40; ++i) {
        CHECK(room_shown_at(level, Vec{14, 14} + heading(i) * 3.9) == 0);
        CHECK(!room_shown_at(level, Vec{14, 14} + heading(i) * 4.1));
    }
}

TEST_CASE("a highlight's trapezoids cover a cave and leave out its pillar", "[drawing]") {
    const Room cave =
        drawn({PaintCave{{{10, 10}, {20, 14}, {12, 24}}, 6}, EraseFloor{{13, 13, 1, 1}}}).level(0).rooms.at(0);
    REQUIRE(cave.outline.size() > 1);
    double left = 0;
    for (const Ring& ring : cave.outline) left += signed_area(ring);
    sandbox::trapezoids_of(cave.outline).for_each_polygon([&](std::span<const Vec> piece) {
        left -= signed_area(piece);
    });
    CHECK(std::abs(left) < 1e-6);
}

TEST_CASE("the live grid is given the terrain, with bridges on top", "[drawing]") {
    const Level level = drawn({DrawRoom{{10, 10, 5, 5}}, PaintTerrain{{{12, 10}, {12, 14}}, 1, TerrainKind::lava},
                               PaintTerrain{{{11, 12}, {13, 12}}, 1, TerrainKind::bridge}})
                            .level(0);
    const Grid<uint32_t> texels = sandbox::terrain_texels(level, {{10, 10, 5, 5}});
    CHECK(texels[{1, 2}] == 0);
    CHECK(texels[{2, 1}] == 1 + static_cast<uint32_t>(TerrainKind::lava));
    CHECK(texels[{2, 2}] == 1 + static_cast<uint32_t>(TerrainKind::bridge));
}

TEST_CASE("window: a shrine, a diagonal and a cave with a bridge are drawn on a new map", "[window][drawing]") {
    const Scratch folder;
    Window window(folder, {folder.put("old.json", R"({"technique": "mission", "view": {"title_text": "Old"}})")});
    window.settle();
    window.keys("ctrl+n");
    window.settle();
    CHECK_THAT(window.state(), Contains("blank") && Contains("0 rooms"));
    window.keys("ctrl+z");
    window.settle();
    CHECK_THAT(window.state(), Contains("mission"));
    window.keys("ctrl+y");
    window.settle();

    const Rect paper = window.item("100 cells");
    window.click("shape Round");
    drag_cells(window, {52, 53}, {58, 59});
    window.keys("b");
    drag_cells(window, {66, 67}, {78, 67});
    window.keys("c");
    window.click("line Diagonal");
    drag_cells(window, {55, 56}, {66, 67});
    window.await("problems: 0 cut off");
    window.keys("t");
    window.click(pixel_at(window, {77.5, 67.5}));
    window.keys("a");
    choose_row(window, "terrain choice", "Chasm");
    drag_cells(window, {72, 62}, {72, 72});
    window.await("1 without a bridge");
    choose_row(window, "terrain choice", "Bridge");
    drag_cells(window, {70, 67}, {75, 67});
    window.await("0 without a bridge");
    window.keys("u");
    window.click(pixel_at(window, {55.5, 56.5}));
    window.settle();
    CHECK(window.item("100 cells") == paper);

    const Dungeon dungeon = saved_from(window, folder);
    CHECK(faults_in(dungeon).empty());
    CHECK(to_text(dungeon.recipe.view.at("title_text")).empty());
    const std::vector<Room>& rooms = dungeon.level(0).rooms;
    REQUIRE(rooms.size() == 3);
    CHECK(rooms[0].shape == RoomShape::round);
    CHECK(rooms[0].surfaces.floor == FloorType::marble);
    CHECK(rooms[1].is_cave());
    CHECK(!rooms[2].guides.empty());
}

TEST_CASE("window: a polygon that crosses itself says so, and can be put right", "[window][drawing]") {
    const Scratch folder;
    Window window(folder, {"blank"});
    window.settle();
    window.keys("y");
    const auto corner = [&](Vec place) {
        window.settle();
        window.click(pixel_at(window, place));
        window.settle();
    };
    for (const Vec place : {Vec{55, 55}, {65, 56}, {56, 64}, {66, 66}}) corner(place);
    window.keys("Return");
    window.settle();
    CHECK(window.on_show().contains("refusal The shape crosses itself."));
    CHECK_THAT(window.state(), Contains("0 rooms"));
    window.keys("BackSpace");
    corner({55, 55});
    CHECK_THAT(window.state(), Contains("1 room"));
}

TEST_CASE("window: an object is found by name and sized by a drag, and a long note stays one paragraph",
          "[window][drawing]") {
    const Scratch folder;
    Window window(folder, {folder.put("hall.json", write_recipe(drawn({DrawRoom{{10, 10, 9, 9}}}).recipe))});
    window.settle();
    window.keys("o");
    window.click("object kind");
    window.settle();
    CHECK(window.on_show().contains("row Monster"));
    window.type("table\n");
    drag_cells(window, {11, 11}, {15, 12});
    const std::string words =
        "The floor gives way under anyone heavier than a halfling, and the fall ends in cold water.";
    window.keys("n");
    window.click(pixel_at(window, {14.5, 16.5}));
    window.settle();
    window.type(words + "\n");
    window.settle();

    const Level level = saved_from(window, folder).level(0);
    CHECK(level.features.at(0).kind->name == "table");
    CHECK(level.features.at(0).rect() == Rect{11, 11, 5, 2});
    CHECK(level.captions.at(0).text == words);
}

}  // namespace undercroft::test::drawing_in_the_window
