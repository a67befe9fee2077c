#include "generate/edited_pins.hpp"
#include "generate/edits/edit.hpp"
#include "generate/generate.hpp"
#include "generate/graph_of.hpp"
#include "generate/techniques/classic/pins/pins.hpp"
#include "io/import/open.hpp"
#include "model/floor_plan.hpp"
#include "support/test.hpp"

namespace undercroft::test::hand_made {

using namespace edits;

TEST_CASE("a room that is drawn, labelled, furnished and pinned stays as made, and so does its passage", "[edits]") {
    Recipe recipe = completed({.technique = "classic", .seed = 4, .params = {{"stock", true}, {"room_area", 10}}});
    const Level bare = generate(recipe).level(0);
    const FloorPlan plan(bare);
    std::optional<Rect> site;
    for (const Point corner : bare.extent().grown(-3)) {
        const Rect wanted{corner.x, corner.y, 14, 5};
        bool free = !site && bare.extent().grown(-3).contains(wanted);
        for (const Point cell : wanted.grown(1)) free = free && plan.room_at(cell) == FloorPlan::rock;
        if (free) site = wanted;
    }
    REQUIRE(site);
    const Rect room{site->x, site->y, 6, 5};
    const Rect passage{room.right(), room.y + 2, 8, 1};
    for (const Change& change : std::vector<Change>{
             DrawRoom{room}, NameRoom{room.centre(), "Still room"}, PutObject{"anvil", cell_rect(room.corner())},
             PaintCorridor{{{room.right() - 1, passage.y}, {passage.right() - 1, passage.y}}}})
        recipe.edits.push_back(write_edit({0, change}));
    const auto drawn = std::make_shared<const Dungeon>(generate(recipe));
    recipe = with_pin_toggled(recipe, undercroft::RoomOrigins(drawn),
                              {0, FloorPlan(drawn->level(0)).room_at(room.centre())});
    recipe.params["room_area"] = 50;

    for (recipe.seed = 5; recipe.seed < 25; ++recipe.seed) {
        CAPTURE(recipe.seed);
        const Dungeon dungeon = generate(recipe);
        const Level& level = dungeon.level(0);
        const FloorPlan floor(level);
        const RoomId id = floor.room_at(room.centre());
        CHECK(level.rooms.at(id).bounds() == room);
        CHECK(level.rooms[id].name == "Still room");
        CHECK(level.rooms[id].purpose.empty());
        std::vector<std::string> kinds;
        for (const Feature& feature : level.features) {
            if (feature.room == id) kinds.push_back(feature.kind->name);
        }
        CHECK(kinds == std::vector<std::string>{"anvil"});
        for (const Point cell : passage) CHECK(level.rooms.at(floor.room_at(cell)).kind == RoomKind::corridor);
    }
}

TEST_CASE("a pinned drawing of format 1 keeps its passage through a re-roll", "[edits]") {
    const OpenedFile opened = open_file(source_path("tests/io/samples/version-1/pinned-drawing.json"));
    const Level& saved = opened.dungeon->level(0);
    const FloorPlan before(saved);
    Recipe recipe = opened.recipe;
    int cells = 0;
    for (recipe.seed = 10; recipe.seed < 30; ++recipe.seed) {
        CAPTURE(recipe.seed);
        const Level level = generate(recipe).level(0);
        const FloorPlan after(level);
        for (const Point cell : Rect{5, 2, 10, 1}) {
            if (saved.rooms.at(before.room_at(cell)).kind != RoomKind::corridor) continue;
            CHECK(level.rooms.at(after.room_at(cell)).kind == RoomKind::corridor);
            ++cells;
        }
    }
    CHECK(cells > 60);
}

TEST_CASE("a mission that has been rubbed out has the graph of what was drawn", "[edits]") {
    Recipe recipe{.technique = "mission", .seed = 6};
    for (const Change& change : std::vector<Change>{EraseFloor{{0, 0, 300, 300}}, DrawRoom{{4, 4, 5, 3}},
                                                    DrawRoom{{9, 4, 3, 3}}, PutDoor{{9, 5}, Side::west}})
        recipe.edits.push_back(write_edit({0, change}));
    const Graph graph = graph_of(generate(recipe), 0);
    CHECK(graph.nodes.size() == 2);
    CHECK(graph.links.size() == 1);
}

}  // namespace undercroft::test::hand_made
