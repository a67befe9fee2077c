#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "analysis/proof.hpp"
#include "app/bench/bench.hpp"
#include "base/random.hpp"
#include "base/wording.hpp"
#include "generate/generate.hpp"
#include "generate/techniques/graph/graph.hpp"
#include "geometry/disjoint_sets.hpp"
#include "model/room_graph.hpp"

namespace undercroft::bench {
namespace {

/// Like a Zelda dungeon: a patch of a grid, joined by a random tree and then by some more of its shared walls.
RoomGraph grid_graph(int rooms, int loops, Random random) {
    std::map<Point, int> room_at{{{0, 0}, 0}};
    std::vector<Point> cells{{0, 0}};
    while (std::ssize(cells) < rooms) {
        const Point from = random.pick(cells);
        const Point cell = from + step(random.pick(all_sides));
        if (room_at.emplace(cell, static_cast<int>(cells.size())).second) cells.push_back(cell);
    }
    std::vector<std::pair<int, int>> walls;
    for (const auto& [cell, room] : room_at) {
        for (const Side side : {Side::east, Side::south}) {
            if (const auto other = room_at.find(cell + step(side)); other != room_at.end())
                walls.emplace_back(room, other->second);
        }
    }
    random.shuffle(walls);
    RoomGraph made;
    for (int room = 0; room < rooms; ++room) made.rooms.push_back({std::to_string(room)});
    made.rooms[room_at.begin()->second].role = start_role;
    DisjointSets pieces(rooms);
    for (const auto& [a, b] : walls) {
        if (pieces.join(a, b) || loops-- > 0) made.doors.push_back({std::to_string(a), std::to_string(b)});
    }
    return made;
}

Recipe recipe_of(const RoomGraph& made, int seed) {
    Recipe recipe{.technique = "graph", .seed = static_cast<uint32_t>(seed), .params = {{"stock", false}}};
    room_graph_table().write(recipe, made);
    return recipe;
}

Recipe grid_recipe(int rooms, int loops, int seed) {
    return recipe_of(grid_graph(rooms, loops, Random(seed, "bench")), seed);
}

Benchmark laying_out(int rooms, int loops, double target, int runs) {
    return {fmt::format("graph: {}, {} loops", counted(rooms, "room"), loops), "ms", target, [=] {
                std::vector<Recipe> recipes(runs + 1);
                for (int run = 0; run <= runs; ++run) recipes[run] = grid_recipe(rooms, loops, run + 1);
                return median_milliseconds(runs, [&](int run) { generate(recipes[run]); });
            }};
}

double proving() {
    constexpr int runs = 21;
    std::vector<Dungeon> dungeons;
    for (int seed = 0; seed <= runs; ++seed) {
        Random random(seed, "keys");
        RoomGraph made = grid_graph(65, 10, random);
        for (int key = 0; key < 10; ++key) {
            made.rooms[random.below(65)].holds.emplace_back("small key");
            made.doors[key].lock = "small key";
            made.doors[key].spends = true;
        }
        dungeons.push_back(generate(recipe_of(made, seed)));
    }
    return median_milliseconds(runs, [&](int run) { prove_quest(dungeons[run], Links(dungeons[run])); });
}

/// As the editor does it, from the change to the painted picture.
double adding_a_room(int rooms, int loops) {
    const Dungeon shown = generate(grid_recipe(rooms, loops, 1));
    const RoomGraph before = room_graph_table().read(shown.recipe);
    return latency(shown.recipe, [&](Recipe& recipe, int run) {
        RoomGraph after = before;
        after.rooms.push_back({"new"});
        after.doors.push_back({std::to_string(run % rooms), "new"});
        graph::keep_layout(recipe, shown);
        room_graph_table().write(recipe, after);
    });
}

}  // namespace

Benchmarks graph_benchmarks() {
    return {preset_latency("graph", "temple-of-tallies"),
            preset_latency("graph", "bell-ward"),
            preset_latency("graph", "furnace-run"),
            laying_out(45, 4, 8, 51),
            laying_out(65, 20, 30, 31),
            laying_out(1000, 100, 1000, 7),
            {"graph: memory, 1,000 rooms", "MB", 200,
             [] { return peak_megabytes([] { generate(grid_recipe(1000, 100, 1)); }); }},
            {"graph: prove 65 rooms with 10 small keys", "ms", 5, proving},
            {"graph: add a room to 45, to the picture", "ms", 16, [] { return adding_a_room(45, 4); }}};
}

}  // namespace undercroft::bench
