#include <fmt/core.h>

#include "analysis/playthrough.hpp"
#include "app/bench/bench.hpp"
#include "base/wording.hpp"
#include "charts/graph/arrange.hpp"
#include "generate/generate.hpp"
#include "generate/graph_of.hpp"

namespace undercroft::bench {
namespace {

/// The critical path is long enough that the branches nearly always reach max_rooms, which then fixes the size.
Recipe recipe_for(int rooms, int seed) {
    return {.technique = "mission",
            .seed = static_cast<uint32_t>(seed),
            .params = {{"critical_rooms", rooms * 4 / 10},
                       {"max_rooms", rooms},
                       {"obstacle_chance", 30},
                       {"subpath_chance", 35},
                       {"hidden_chance", 25},
                       {"detour_chance", 15},
                       {"max_depth", 3},
                       {"stock", false}}};
}

Benchmark generating(int rooms, double target, int runs) {
    return {fmt::format("mission: generate {}", counted(rooms, "room")), "ms", target,
            [=] { return median_milliseconds(runs, [=](int run) { generate(recipe_for(rooms, run + 1)); }); }};
}

/// The layout's worst case. The map is mostly rock, so the passes and the check are timed too.
double nested_detours() {
    Recipe recipe{.technique = "mission",
                  .params = {{"critical_rooms", 100},
                             {"max_rooms", 10'000},
                             {"obstacle_chance", 0},
                             {"subpath_chance", 0},
                             {"hidden_chance", 0},
                             {"detour_chance", 100},
                             {"subpath_max", 5},
                             {"falloff", 0},
                             {"max_depth", 6}}};
    return median_milliseconds(3, [&](int run) {
        recipe.seed = run + 1;
        check(generate(recipe));
    });
}

double on_the_largest(void (*work)(const Dungeon&)) {
    const Dungeon dungeon = generate(recipe_for(10'000, 1));
    return median_milliseconds(5, [&](int) { work(dungeon); });
}

}  // namespace

Benchmarks mission_benchmarks() {
    return {
        {"mission: latency, defaults", "ms", 16,
         [] {
             return latency({.technique = "mission", .params = {{"stock", false}}},
                            [](Recipe& recipe, int run) { recipe.seed = run + 1; });
         }},
        generating(45, 3, 101),
        generating(1000, 150, 11),
        generating(10'000, 2000, 3),
        {"mission: 10,000 rooms of nested detours, checked", "ms", 1000, nested_detours},
        {"mission: memory, 10,000 rooms", "MB", 300,
         [] { return peak_megabytes([] { generate(recipe_for(10'000, 1)); }); }},
        {"mission: play through 10,000 rooms", "ms", 100,
         [] { return on_the_largest([](const Dungeon& dungeon) { play_through(dungeon); }); }},
        {"mission: arrange the graph of 10,000 rooms", "ms", 100,
         [] { return on_the_largest([](const Dungeon& dungeon) { arrange(graph_of(dungeon, 0)); }); }},
    };
}

}  // namespace undercroft::bench
