#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "generate/generate.hpp"
#include "generate/graph_of.hpp"
#include "generate/graph_recipe.hpp"
#include "generate/room_graph_of.hpp"
#include "generate/techniques.hpp"
#include "io/import/open.hpp"
#include "support/test.hpp"

namespace undercroft::test {
namespace {

/// The openings need no places, since tracing reads only what they join.
Opening way(RoomId from, RoomId to, OpeningKind kind = OpeningKind::door, std::optional<int> key = {},
            PassingRules passing = {}) {
    return {.kind = kind, .room = from, .other = to, .key = key, .passing = passing};
}

Dungeon joined_by(const std::string& rooms, std::vector<Opening> openings) {
    Level level = level_from({rooms});
    level.openings = std::move(openings);
    Dungeon dungeon{.recipe = {.technique = "shorthand"}, .start = RoomRef{0, 0}};
    dungeon.add_level(level);
    return dungeon;
}

/// "A-B secret, B>* key 1": a junction is a star, and a shortcut has two heads.
std::string doors_of(const Dungeon& dungeon) {
    const RoomGraph graph = room_graph_of(dungeon).graph;
    const auto name = [&](int room) { return graph.rooms[room].label.empty() ? "*" : graph.rooms[room].label; };
    std::string all;
    size_t index = 0;
    for (const auto& [from, to] : door_ends_of(graph)) {
        const GraphDoor& door = graph.doors[index++];
        all += (all.empty() ? "" : ", ") + name(from);
        all += std::array{"-", ">", ">>"}[static_cast<size_t>(door.direction)] + name(to);
        if (door.kind && door.kind != OpeningKind::door) all += fmt::format(" {}", name_of(*door.kind));
        if (!door.lock.empty()) all += fmt::format(" {}{}", door.lock, door.spends ? " spent" : "");
    }
    return all;
}

}  // namespace

TEST_CASE("A corridor between two rooms is one door with the rules of both its ends", "[graph editor]") {
    constexpr PassingRules back{Travel::backwards, true};
    CHECK(doors_of(joined_by("A1B", {way(0, 2), way(2, 1, OpeningKind::secret)})) == "A-B secret");
    CHECK(doors_of(joined_by("A1B", {way(0, 2, OpeningKind::locked, 1, {.spends = true}),
                                     way(2, 1, OpeningKind::door, {}, back)})) == "B>>A key 1 spent");
    CHECK(doors_of(joined_by("A1B2", {way(0, 2), way(2, 1), way(1, 3)})) == "A-B");
    CHECK(doors_of(joined_by("AB", {way(0, 1, OpeningKind::grate)})) == "A-B grate");
}

TEST_CASE("What one door cannot say becomes a junction", "[graph editor]") {
    const auto lock = [](RoomId from, RoomId to, int key) { return way(from, to, OpeningKind::locked, key); };
    CHECK(doors_of(joined_by("A1B2C", {way(0, 3), way(3, 1), way(3, 4), lock(4, 2, 1)})) == "A-*, *-B, *-C key 1");
    CHECK(doors_of(joined_by("A1B", {lock(0, 2, 1), lock(2, 1, 2)})) == "A-* key 1, *-B key 2");
    CHECK(doors_of(joined_by("AB", {lock(0, 1, 1), lock(0, 1, 2)})) == "A-B key 1, A-*, *-B key 2");
    CHECK(doors_of(joined_by("AB", {lock(0, 1, 1), way(0, 1), way(1, 0, OpeningKind::secret)})) == "A-B");
}

TEST_CASE("Any technique's dungeon becomes a graph that builds the same quest", "[graph editor]") {
    Recipe recipe = completed({.technique = GENERATE("shorthand", "mission", "classic", "cave", "regions"), .seed = 7});
    INFO(recipe.technique);
    recipe.view["grid"] = false;
    const Dungeon before = generate(recipe);
    const Recipe converted = graph_recipe_of(before);
    CHECK(offers(converted, Capability::room_graph));
    CHECK((converted.seed == 7 && converted.view == recipe.view));
    CHECK(converted.params.at("stock") == recipe.params.at("stock"));

    const RoomGraph graph = room_graph_table().read(converted);
    CHECK(std::ssize(graph.rooms) - std::ranges::count(graph.rooms, junction_role, &GraphRoom::role) ==
          before.room_count());
    const Dungeon after = generate(converted);
    CHECK(faults_in(after).empty());
    CHECK(after.room(*after.start).node == std::ranges::find(graph.rooms, start_role, &GraphRoom::role)->id);
    CHECK(graph_of(after, 0).nodes.size() == graph.rooms.size());
    const RoomGraph again = traced_room_graph(after, {0, after.level_count() - 1}).graph;
    CHECK((again.rooms.size() == graph.rooms.size() && again.doors.size() == graph.doors.size()));
    CHECK(key_kinds_of(again) == key_kinds_of(graph));
}

TEST_CASE("A mission's small keys, boss key and shortcuts reach its graph", "[graph editor]") {
    const Dungeon dungeon = generate(
        {.technique = "mission", .params = {{"small_keys", 2}, {"boss_lock", true}, {"shortcut_chance", 100}}});
    const RoomGraph graph = room_graph_of(dungeon).graph;
    const auto shortcuts = std::ranges::count(graph.doors, DoorDirection::shortcut, &GraphDoor::direction);
    CHECK(shortcuts > 0);
    CHECK(std::ranges::count(graph.doors, true, &GraphDoor::spends) == 2);
    CHECK(std::ranges::count_if(key_kinds_of(graph), [](const auto& key) { return key.second == KeyKind::boss; }) == 1);
    CHECK(std::ranges::count_if(graph_of(dungeon, 0).links,
                                [](const Graph::Link& link) { return link.passing.stays_open; }) == shortcuts);
}

TEST_CASE("Moving a room in the pane needs no new map", "[graph editor]") {
    Recipe recipe = completed({.technique = technique_offering(Capability::room_graph).name});
    const auto map = std::make_shared<const Dungeon>(generate(recipe));
    RoomGraph graph = room_graph_table().read(recipe);
    graph.rooms[0].drawn_at = Point{123, 45};
    room_graph_table().write(recipe, graph);
    const auto moved = with_drawn_places(map, recipe);
    CHECK((moved->recipe == recipe && moved->levels[0].level == map->levels[0].level));
    graph.rooms[0].label = "Another name";
    room_graph_table().write(recipe, graph);
    CHECK(with_drawn_places(map, recipe) == map);

    Level pushed = map->level(0);
    pushed.move_content({3, 1});
    pushed.rooms[0].rects[0].x -= 50;
    CHECK(common_shift(map->level(0), pushed) == Point{3, 1});
}

}  // namespace undercroft::test
