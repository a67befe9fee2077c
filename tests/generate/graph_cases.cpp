#include <fmt/core.h>

#include <algorithm>

#include "base/error.hpp"
#include "generate/generate.hpp"
#include "generate/graph_recipe.hpp"
#include "generate/layout/place/layout_space.hpp"
#include "generate/layout/place/route_corridor.hpp"
#include "generate/techniques/graph/graph.hpp"
#include "io/import/read_dot.hpp"
#include "model/room_graph.hpp"
#include "model/room_roles.hpp"
#include "params/json.hpp"
#include "support/catch.hpp"
#include "support/test.hpp"

namespace undercroft::test::graph_cases {
namespace {

using Catch::Matchers::Contains;

RoomGraph parsed(const std::string& statements) {
    std::vector<std::string> warnings;
    return read_dot("graph {" + statements + "}", warnings).graph;
}

Recipe plain_recipe(const RoomGraph& made, uint32_t seed = 1) {
    Recipe recipe{.technique = "graph", .seed = seed, .params = {{"stock", false}, {"round_rooms", 0}}};
    room_graph_table().write(recipe, made);
    return recipe;
}

const Room& room_of_node(const Dungeon& dungeon, const std::string& id) {
    return *std::ranges::find(dungeon.level(0).rooms, id, &Room::node);
}

/// One template, with a door in the middle of each wall.
std::string square_template(int side, std::string_view roles) {
    const std::string across = fmt::format(R"("{0}+{0}")", std::string(side / 2, ' '));
    std::string plan = across;
    for (int y = 0; y < side; ++y)
        plan += fmt::format(R"(, "{0}{1}{0}")", y == side / 2 ? '+' : ' ', std::string(side, 'h'));
    return fmt::format(R"([{{"name": "vast", "roles": [{}], "rooms": {{"h": {{}}}}, "plan": [{}, {}]}}])", roles, plan,
                       across);
}

Dungeon after_change(const Dungeon& shown, const RoomGraph& made) {
    Recipe next = shown.recipe;
    graph::keep_layout(next, shown);
    room_graph_table().write(next, made);
    return generate(next);
}

std::vector<Barrier> barriers_of(const Dungeon& dungeon) {
    std::vector<Barrier> barriers;
    for (const Opening& opening : dungeon.level(0).openings) {
        if (opening.key) barriers.push_back(opening.barrier);
    }
    std::ranges::sort(barriers);
    return barriers;
}

}  // namespace

TEST_CASE("layout: sliding cells of any depth finds just the places that are clear", "[graph]") {
    Random random(1, "sliding");
    for (int round = 0; round < 200; ++round) {
        layout::LayoutSpace space{layout::RoomLayout()};
        for (int i = 0; i < 3; ++i) space.set_taken({random.between(-40, 100), random.between(-40, 100), 2, 2}, true);
        const Rect cells{0, 0, random.between(1, 66), random.between(1, 66)};
        const Side heading = random.pick(all_sides);
        const int count = random.between(1, 32);
        uint64_t clear = 0;
        for (int i = 0; i < count; ++i) clear |= uint64_t{space.is_clear(cells.moved(step(heading) * i))} << i;
        REQUIRE(space.clear_steps(cells, heading, count) == clear);
    }
}

TEST_CASE("layout: a way outside is found just when the gap in the wall is wide enough", "[graph]") {
    for (int gap = 0; gap <= 4; ++gap) {
        for (int at = 40; at < 48; ++at) {
            layout::RoomLayout walls;
            for (const Rect wall : {Rect{0, 0, 61, 1}, Rect{0, 0, 1, 61}, Rect{60, 0, 1, 61}, Rect{0, 60, at, 1},
                                    Rect{at + gap, 60, 61 - at - gap, 1}, Rect{10, 10, 3, 3}})
                walls.cover(wall);
            layout::DoorSpots doors;
            doors.add({{11, 10}, Side::north});
            CHECK(way_outside(layout::LayoutSpace(walls), doors).has_value() == (gap >= 3));
        }
    }
}

TEST_CASE("layout: templates of 40 and 60 cells overlap no other room", "[graph][mission]") {
    const RoomGraph made =
        parsed("a -- b -- c -- d -- e -- a; b -- f -- g; d -- h -- i; c, f, i [template=vast]; e -- j -- k -- l");
    for (const int side : {40, 60}) {
        for (uint32_t seed = 1; seed <= 5; ++seed) {
            CAPTURE(side, seed);
            Recipe mission{.technique = "mission", .seed = seed, .params = {{"stock", false}, {"obstacle_chance", 60}}};
            for (Recipe recipe : {mission, plain_recipe(made, seed)}) {
                recipe.tables.emplace("templates", parse_json(square_template(side, R"("goal", "key")")));
                const Dungeon dungeon = generate(recipe);
                CHECK(faults_in(dungeon).empty());
                CHECK(std::ranges::count(dungeon.level(0).rooms, "vast", &Room::design) > 0);
            }
        }
    }
}

TEST_CASE("graph: a chain of triangles is built loop by loop, and a hub of them is laid out", "[graph]") {
    std::string chain;
    std::string hub;
    for (int i = 0; i < 60; ++i) {
        chain += fmt::format("{0} -- {1} -- {2} -- {0};", 2 * i, 2 * i + 1, 2 * i + 2);
        hub += fmt::format("0 -- {} -- {} -- 0;", 2 * i + 1, 2 * i + 2);
    }
    const Dungeon chained = generate(plain_recipe(parsed(chain)));
    CHECK(faults_in(chained).empty());
    // Drawn in rows, it would take 300,000 cells.
    CHECK(chained.level(0).floor_bounds().area() < 80'000);
    CHECK(faults_in(generate(plain_recipe(parsed(hub)))).empty());
}

TEST_CASE("graph: rooms added one by one are of the usual size, and a marked goal is grand", "[graph]") {
    constexpr double great_hall = 85;
    for (uint32_t seed = 1; seed <= 4; ++seed) {
        RoomGraph made = parsed("0");
        Dungeon shown = generate(plain_recipe(made, seed));
        for (int room = 1; room < 8; ++room) {
            made.rooms.push_back({std::to_string(room)});
            made.doors.push_back({std::to_string(room - 1), std::to_string(room)});
            shown = after_change(shown, made);
        }
        CAPTURE(seed);
        for (const Room& room : shown.level(0).rooms) CHECK(room.area_in_cells() < great_hall);
        made.rooms.back().role = goal_role;
        shown = after_change(shown, made);
        CHECK(room_of_node(shown, "7").area_in_cells() >= great_hall);
        std::swap(made.rooms[7].role, made.rooms[5].role);
        shown = after_change(shown, made);
        CHECK(room_of_node(shown, "7").area_in_cells() < great_hall);
        CHECK(room_of_node(shown, "5").area_in_cells() >= great_hall);
    }
}

TEST_CASE("graph: only the first node that claims it is the start, or the goal", "[graph]") {
    Recipe recipe = plain_recipe(parsed("a -- b -- c -- d -- e; a, b [role=start]; c, d [role=goal]"));
    recipe.tables.emplace("templates", parse_json(square_template(6, R"("start", "goal")")));
    const Dungeon dungeon = generate(recipe);
    CHECK(has_role(room_of_node(dungeon, "a"), start_room_role));
    CHECK(has_role(room_of_node(dungeon, "c"), goal_room_role));
    for (const std::string id : {"b", "d"}) {
        CHECK(!has_role(room_of_node(dungeon, id), start_room_role));
        CHECK(!has_role(room_of_node(dungeon, id), goal_room_role));
        CHECK(!room_of_node(dungeon, id).design);
    }
    CHECK_THAT(notes_of(dungeon), Contains("Only the first, 'a', is the start.") && Contains("'c', is the goal."));
}

TEST_CASE("graph: a room behind a grate is named as that", "[graph]") {
    for (const std::string level : {"1", "2"}) {
        const std::string faults = faults_in(
            generate(plain_recipe(parsed("a -- b; b -- c [door=grate]; c [label=Cell, level=" + level + "]"))));
        CHECK_THAT(faults, Contains("Cell") && Contains("only a grate joins it") && !Contains("joined to nothing"));
    }
}

TEST_CASE("graph: a lock keeps its barrier when a dungeon becomes a graph", "[graph]") {
    const Dungeon typed = generate(plain_recipe(
        parsed("a [holds=\"rune, boat\"]; a -- b [lock=rune, barrier=ward]; b -- c [lock=boat, barrier=flood]")));
    CHECK(barriers_of(typed) == std::vector{Barrier::flood, Barrier::ward});
    CHECK(typed.level(0).terrain.size() == 1);
    for (uint32_t seed = 1; seed <= 5; ++seed) {
        const Dungeon mission =
            generate({.technique = "mission", .seed = seed, .params = {{"stock", false}, {"obstacle_chance", 90}}});
        const Dungeon rebuilt = generate(graph_recipe_of(mission));
        CHECK(barriers_of(rebuilt) == barriers_of(mission));
        CHECK(faults_in(rebuilt).empty());
    }
}

TEST_CASE("graph: a word that is no kind of door is told what to write", "[graph][dot]") {
    CHECK_THROWS_WITH(parsed("a -- b [door=wood]"), Contains("That is a material") && Contains("door=door"));
    CHECK_THROWS_WITH(parsed("a -- b [door=hidden]"), Contains("Write door=secret."));
    CHECK_THROWS_WITH(parsed("a -- b [door=portcullis]"), Contains("barrier=portcullis"));
}

}  // namespace undercroft::test::graph_cases
