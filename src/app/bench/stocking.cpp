#include "generate/passes/stocking/stocking.hpp"

#include "app/bench/bench.hpp"
#include "generate/generate.hpp"
#include "generate/techniques.hpp"
#include "io/export/markdown/markdown.hpp"

namespace undercroft::bench {
namespace {

Dungeon thousand_rooms(bool stock) {
    return generate(
        {.technique = "mission",
         .params = {{"critical_rooms", 400}, {"max_rooms", 1000}, {"subpath_chance", 35}, {"stock", stock}}});
}

double microseconds_a_room() {
    Dungeon bare = thousand_rooms(false);
    bare.recipe.params["stock"] = true;
    const GenerationPass pass = stocking::pass();
    const double milliseconds = median_milliseconds(51, [&](int run) {
        Dungeon dungeon = bare;
        dungeon.recipe.params["stock_roll"] = run;
        pass.apply(dungeon, technique_named(bare.recipe.technique), {});
    });
    return milliseconds * 1000 / bare.room_count();
}

}  // namespace

Benchmarks stocking_benchmarks() {
    return {
        {"stocking: each room of 1,000", "µs", 5, microseconds_a_room},
        {"stocking: latency, a stocked mission", "ms", 25,
         [] { return latency({.technique = "mission"}, [](Recipe& recipe, int run) { recipe.seed = run + 1; }); }},
        {"stocking: write the key of 1,000 rooms", "ms", 20,
         [] {
             const Dungeon dungeon = thousand_rooms(true);
             return median_milliseconds(11, [&](int) { write_key(dungeon); });
         }},
    };
}

}  // namespace undercroft::bench
