#include "generate/techniques/graph/graph.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>

#include "base/random.hpp"
#include "generate/generate.hpp"
#include "generate/presets.hpp"
#include "geometry/disjoint_sets.hpp"
#include "model/room_graph.hpp"
#include "model/room_roles.hpp"
#include "params/json.hpp"
#include "support/catch.hpp"
#include "support/test.hpp"

namespace undercroft::test::own_graph {
namespace {

using Catch::Matchers::Contains;
using Pairs = std::vector<std::pair<int, int>>;

RoomGraph graph_from(int rooms, const Pairs& doors) {
    RoomGraph made;
    for (int room = 0; room < rooms; ++room) made.rooms.push_back({std::to_string(room)});
    for (const auto& [a, b] : doors) made.doors.push_back({std::to_string(a), std::to_string(b)});
    return made;
}

/// A random triangulation, thinned to a tree and so many more edges.
RoomGraph planar_graph(int rooms, int loops, Random& random) {
    Pairs all{{0, 1}, {1, 2}, {0, 2}};
    std::vector<std::array<int, 3>> faces{{0, 1, 2}};
    for (int room = 3; room < rooms; ++room) {
        // The newest faces give long thin graphs, and any face gives hubs.
        const int index =
            random.chance(50) ? static_cast<int>(faces.size()) - 1 : random.below(static_cast<int>(faces.size()));
        const auto [a, b, c] = faces[index];
        all.insert(all.end(), {{a, room}, {b, room}, {c, room}});
        faces[index] = {a, b, room};
        faces.insert(faces.end(), {{a, c, room}, {b, c, room}});
    }
    random.shuffle(all);
    DisjointSets pieces(rooms);
    std::erase_if(all, [&](const auto& edge) { return !pieces.join(edge.first, edge.second) && loops-- <= 0; });
    return graph_from(rooms, all);
}

RoomGraph complete_graph(int rooms) {
    Pairs all;
    for (int a = 0; a < rooms; ++a) {
        for (int b = 0; b < a; ++b) all.emplace_back(b, a);
    }
    return graph_from(rooms, all);
}

Recipe recipe_with(const RoomGraph& made, uint32_t seed = 1, std::string_view templates = {}) {
    Recipe recipe{.technique = "graph", .seed = seed, .params = {{"stock", false}, {"round_rooms", 0}}};
    room_graph_table().write(recipe, made);
    if (!templates.empty()) recipe.tables.emplace("templates", parse_json(templates));
    return recipe;
}

/// Which nodes the map joins, looking through corridors, once for each time that it joins them.
std::multiset<std::set<std::string>> joins_in(const Dungeon& dungeon) {
    const Links links(dungeon);
    std::vector<std::pair<RoomRef, RoomRef>> ways;
    for (int level = 0; level < dungeon.level_count(); ++level) {
        for (const Opening& opening : dungeon.level(level).openings) {
            if (opening.other) ways.emplace_back(RoomRef{level, opening.room}, RoomRef{level, *opening.other});
        }
    }
    for (const Stairs& stairs : dungeon.stairs) {
        if (stairs.to) ways.emplace_back(stairs.from.room, stairs.to->room);
    }
    DisjointSets corridors(links.count());
    for (const auto& [a, b] : ways) {
        if (dungeon.room(a).node.empty() && dungeon.room(b).node.empty())
            corridors.join(links.number_of(a), links.number_of(b));
    }
    std::multiset<std::set<std::string>> joins;
    std::map<int, std::set<std::string>> ends;
    for (auto [a, b] : ways) {
        if (dungeon.room(a).node.empty()) std::swap(a, b);
        if (!dungeon.room(b).node.empty()) {
            joins.insert({dungeon.room(a).node, dungeon.room(b).node});
        } else if (!dungeon.room(a).node.empty()) {
            ends[corridors.find(links.number_of(b))].insert(dungeon.room(a).node);
        }
    }
    for (const auto& [corridor, nodes] : ends) joins.insert(nodes);
    return joins;
}

std::map<std::string, const Room*> rooms_by_node(const Dungeon& dungeon) {
    std::map<std::string, const Room*> rooms;
    for (const LevelEntry& entry : dungeon.levels) {
        for (const Room& room : entry.level->rooms) {
            if (!room.node.empty()) rooms[room.node] = &room;
        }
    }
    return rooms;
}

void require_true_to(const Dungeon& dungeon, const RoomGraph& made) {
    std::multiset<std::set<std::string>> wanted;
    for (const GraphDoor& door : made.doors) wanted.insert({door.from, door.to});
    REQUIRE(check_geometry(dungeon).empty());
    REQUIRE(dungeon.room_count() == std::ssize(made.rooms));
    REQUIRE(rooms_by_node(dungeon).size() == made.rooms.size());
    REQUIRE(joins_in(dungeon) == wanted);
}

/// How many rooms of both stand where they stood, as seen from the one that most agree with.
int rooms_unmoved(const Dungeon& before, const Dungeon& after) {
    std::map<Point, int> moves;
    const auto now = rooms_by_node(after);
    for (const auto& [node, room] : rooms_by_node(before)) {
        if (now.contains(node) && !has_role(*room, start_room_role))
            ++moves[now.at(node)->bounds().corner() - room->bounds().corner()];
    }
    return std::ranges::max_element(moves, {}, &std::pair<const Point, int>::second)->second;
}

constexpr std::string_view two_templates = R"([
  {"name": "cell", "keywords": ["small"], "roles": ["key"], "plan": ["  +  ", " hhh ", " hhh "], "rooms": {"h": {}}},
  {"name": "ell", "keywords": ["wide"], "roles": ["start", "goal"], "turns": false, "rooms": {"h": {}},
   "plan": ["  + +      ", " hhhhh     ", "+hhhhh     ", " hhhhhhhhh+", "+hhhhhhhhh ", " hhhhhhhhh+", "  + + + +  "]}])";

}  // namespace

TEST_CASE("random planar graphs, from trees to triangulations, lie on one level with just their own doors", "[graph]") {
    for (uint32_t seed = 1; seed <= 60; ++seed) {
        Random random(seed, "test");
        const int rooms = random.between(3, seed % 10 == 0 ? 120 : 24);
        const int loops = seed % 3 == 0 ? 2 * rooms : seed % 3 == 1 ? random.below(rooms / 2) : random.below(3);
        const RoomGraph made = planar_graph(rooms, loops, random);
        CAPTURE(seed, rooms, loops);
        const Dungeon dungeon = generate(recipe_with(made, seed));
        require_true_to(dungeon, made);
        CHECK(dungeon.level_count() == 1);
        CHECK(faults_in(dungeon).empty());
    }
}

TEST_CASE("a room may have any number of doors, in loops or not", "[graph]") {
    Pairs star;
    Pairs wheel;
    for (int room = 1; room <= 60; ++room) {
        star.emplace_back(0, room);
        wheel.insert(wheel.end(), {{0, room}, {room, room % 60 + 1}});
    }
    Pairs star_on_ring = star;
    star_on_ring.emplace_back(1, 2);
    for (const Pairs& doors : {star, wheel, star_on_ring})
        require_true_to(generate(recipe_with(graph_from(61, doors))), graph_from(61, doors));
}

TEST_CASE("a long ring, and a long chain of loops, stay within a level", "[graph]") {
    Pairs ring;
    Pairs chain;
    for (int room = 0; room < 6000; ++room) ring.emplace_back(room, (room + 1) % 6000);
    for (int room = 0; room < 150; room += 3)
        chain.insert(chain.end(), {{room, room + 1}, {room + 1, room + 2}, {room, room + 2}, {room + 2, room + 3}});
    for (const RoomGraph& made : {graph_from(6000, ring), graph_from(151, chain)})
        require_true_to(generate(recipe_with(made)), made);
}

TEST_CASE("a graph with few loops is mostly rooms, and compact", "[graph]") {
    Pairs ladder;
    for (int rung = 0; rung < 6; ++rung) {
        ladder.emplace_back(2 * rung, 2 * rung + 1);
        if (rung > 0) ladder.insert(ladder.end(), {{2 * rung - 2, 2 * rung}, {2 * rung - 1, 2 * rung + 1}});
    }
    double floor = 0;
    double corridors = 0;
    double spanned = 0;
    for (uint32_t seed = 1; seed <= 20; ++seed) {
        const Dungeon dungeon = generate(recipe_with(graph_from(12, ladder), seed));
        for (const Room& room : dungeon.level(0).rooms) {
            floor += room.area_in_cells();
            corridors += room.node.empty() ? room.area_in_cells() : 0;
        }
        spanned += static_cast<double>(dungeon.level(0).floor_bounds().area());
    }
    CHECK(floor / spanned > 0.4);
    CHECK(corridors / floor < 0.12);
}

TEST_CASE("doors that would cross pass through the level below", "[graph]") {
    const Dungeon five = generate(recipe_with(complete_graph(5)));
    require_true_to(five, complete_graph(5));
    CHECK(five.level_count() == 2);
    CHECK(five.level(1).rooms.size() == 1);
    CHECK_THAT(notes_of(five), Contains("one door passes through the level below"));

    const Dungeon twelve = generate(recipe_with(complete_graph(12)));
    require_true_to(twelve, complete_graph(12));
    CHECK(faults_in(twelve).empty());
    CHECK_THROWS_WITH(generate(recipe_with(complete_graph(30))), Contains("more than 200 of its doors"));
}

TEST_CASE("rooms lie on their levels, and stairs pass by those between", "[graph]") {
    for (uint32_t seed = 1; seed <= 20; ++seed) {
        Random random(seed, "levels");
        RoomGraph made = seed % 4 == 0 ? complete_graph(11) : planar_graph(16, 5, random);
        for (GraphRoom& room : made.rooms) room.level = random.pick(std::array{1, 1, 2, 4});
        CAPTURE(seed);
        const Dungeon dungeon = generate(recipe_with(made, seed));
        require_true_to(dungeon, made);
        CHECK(faults_in(dungeon).empty());
        for (const GraphRoom& room : made.rooms)
            CHECK(std::ranges::count(dungeon.level(room.level - 1).rooms, room.id, &Room::node) == 1);
    }
}

TEST_CASE("a door's lock and direction hold, on one level and by stairs", "[graph]") {
    for (const int level : {1, 2, 3}) {
        for (const auto kind : {std::optional<OpeningKind>(), std::optional(OpeningKind::secret)}) {
            RoomGraph made = graph_from(2, {{0, 1}});
            made.rooms[0].role = start_role;
            made.rooms[0].holds = {"small key"};
            made.rooms[1].role = goal_role;
            made.rooms[1].level = level;
            made.doors[0] = {"0", "1", kind, "small key", true, DoorDirection::one_way};
            CAPTURE(level, kind.has_value());
            CHECK(faults_in(generate(recipe_with(made))).empty());
            std::swap(made.doors[0].from, made.doors[0].to);
            CHECK_THAT(faults_in(generate(recipe_with(made))), Contains("cannot be reached"));
            made.doors[0] = {"0", "1", kind, "moon key"};
            CHECK_THAT(faults_in(generate(recipe_with(made))), Contains("moon key"));
        }
    }
}

TEST_CASE("parts that are joined to nothing are laid out, and the check names them", "[graph]") {
    RoomGraph made = graph_from(40, {{0, 1}, {2, 3}});
    made.rooms[2].label = "Lost Hall";
    const Dungeon dungeon = generate(recipe_with(made));
    require_true_to(dungeon, made);
    CHECK_THAT(faults_in(dungeon), Contains("Lost Hall"));
    CHECK(generate(recipe_with(graph_from(1, {}))).room_count() == 1);
}

TEST_CASE("a node gets the shape and size that it asks for", "[graph]") {
    RoomGraph made = graph_from(4, {{0, 1}, {1, 2}, {2, 3}});
    made.rooms[0].size = RoomSize::small;
    made.rooms[1].shape = RoomShape::round;
    made.rooms[2].shape = RoomShape::cave;
    made.rooms[3].size = RoomSize::huge;
    for (uint32_t seed = 1; seed <= 10; ++seed) {
        const Dungeon dungeon = generate(recipe_with(made, seed));
        CHECK(faults_in(dungeon).empty());
        CHECK(dungeon.room({0, 0}).area_in_cells() <= 17);
        CHECK(dungeon.room({0, 1}).shape == RoomShape::round);
        CHECK(dungeon.room({0, 2}).shape == RoomShape::cave);
        CHECK(dungeon.room({0, 3}).area_in_cells() >= 80);
    }
}

TEST_CASE("a graph of templates is always laid out, and one that may not turn stands as drawn", "[graph]") {
    for (uint32_t seed = 1; seed <= 24; ++seed) {
        Random random(seed, "templates");
        const int rooms = random.between(4, 11);
        RoomGraph made = planar_graph(rooms, seed % 4 == 0 ? 2 * rooms : random.below(3), random);
        for (GraphRoom& room : made.rooms) {
            const auto is_here = [&](const GraphDoor& door) { return door.from == room.id || door.to == room.id; };
            room.keywords = {std::ranges::count_if(made.doors, is_here) == 1 ? "small" : "wide"};
        }
        CAPTURE(seed);
        const Dungeon dungeon = generate(recipe_with(made, seed, two_templates));
        require_true_to(dungeon, made);
        for (const auto& [node, room] : rooms_by_node(dungeon)) {
            if (has_role(*room, start_room_role)) continue;
            const Rect box = room->bounds();
            CHECK(room->area_in_cells() == (room->design == "ell" ? 37 : 6));
            if (room->design == "ell")
                CHECK((box.w == 9 && room->holds(box.corner()) && !room->holds({box.right() - 1, box.y})));
        }
    }
}

TEST_CASE("a template that cannot serve is refused by the node's name", "[graph]") {
    RoomGraph made = graph_from(3, {{0, 1}, {1, 2}});
    made.rooms[1].template_name = "cel";
    CHECK_THROWS_WITH(generate(recipe_with(made, 1, two_templates)),
                      Contains("'1' asks for the template 'cel'") && Contains("cell"));
    made.rooms[1].template_name = "cell";
    CHECK_THROWS_WITH(generate(recipe_with(made, 1, two_templates)), Contains("'1' has 2 doors") && Contains("only 1"));
    made.rooms[1] = {.id = "1", .keywords = {"damp"}};
    CHECK_THROWS_WITH(generate(recipe_with(made, 1, two_templates)), Contains("keywords 'damp'"));
}

TEST_CASE("a mission builds its start, goal and key rooms to templates of those roles", "[graph][mission]") {
    int goals = 0;
    int keys = 0;
    for (uint32_t seed = 1; seed <= 30; ++seed) {
        Recipe recipe{.technique = "mission",
                      .seed = seed,
                      .params = {{"obstacle_chance", 60}, {"critical_rooms", seed % 10 == 0 ? 60 : 7}}};
        recipe.tables.emplace("templates", parse_json(two_templates));
        const Dungeon dungeon = generate(recipe);
        CAPTURE(seed);
        CHECK(faults_in(dungeon).empty());
        goals += dungeon.room(*dungeon.goal).design == "ell";
        for (const Feature& feature : dungeon.level(0).features)
            keys += feature.is_key() && dungeon.room({0, feature.room}).design == "cell";
    }
    CHECK(goals >= 27);
    CHECK(keys >= 60);
}

TEST_CASE("a change to the graph leaves the other rooms where they stood", "[graph]") {
    int steps = 0;
    int steady = 0;
    for (uint32_t seed = 1; seed <= 8; ++seed) {
        Random random(seed, "changes");
        RoomGraph made = planar_graph(14, 1, random);
        Dungeon shown = generate(recipe_with(made, seed));
        for (int turn = 0; turn < 8; ++turn, ++steps) {
            const std::string id = fmt::format("new {}", turn / 4);
            const GraphDoor some = random.pick(made.doors);
            if (turn % 4 == 0) made.rooms.push_back({id});
            if (turn % 4 == 1) made.doors.push_back({some.from, id});
            if (turn % 4 == 2) made.doors.front().lock = id;
            if (turn % 4 == 3) made.rooms[random.below(14)].size = RoomSize::large;
            Recipe next = shown.recipe;
            graph::keep_layout(next, shown);
            room_graph_table().write(next, made);
            const Dungeon changed = generate(next);
            CAPTURE(seed, turn);
            require_true_to(changed, made);
            const int moved = shown.room_count() - 1 - rooms_unmoved(shown, changed);
            if (turn % 2 == 0) CHECK(moved == 0);
            steady += moved <= 2;
            shown = changed;
        }
        Recipe reseeded = shown.recipe;
        reseeded.seed += 100;
        CHECK(generate(reseeded).level(0) == generate(recipe_with(made, reseeded.seed)).level(0));
    }
    CHECK(steady >= steps * 85 / 100);
}

TEST_CASE("the built-in graphs pass the proof on every seed", "[graph]") {
    for (const char* name : {"graph", "temple-of-tallies", "bell-ward", "furnace-run"}) {
        for (uint32_t seed = 1; seed <= 10; ++seed) {
            Recipe recipe = *built_in(name);
            recipe.seed = seed;
            const Dungeon dungeon = generate(recipe);
            CAPTURE(name, seed);
            require_true_to(dungeon, room_graph_table().read(dungeon.recipe));
            CHECK(faults_in(dungeon).empty());
            CHECK(notes_of(dungeon).empty());
        }
    }
}

}  // namespace undercroft::test::own_graph
