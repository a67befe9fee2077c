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

double microseconds_a_room(bool with_words) {
    Dungeon bare = thousand_rooms(false);
    bare.recipe.params["stock"] = true;
    const GenerationPass pass = stocking::pass();
    const double milliseconds = median_milliseconds(51, [&](int run) {
        Dungeon dungeon = bare;
        dungeon.recipe.params["stock_roll"] = run;
        pass.apply(dungeon, technique_named(bare.recipe.technique), {.wants_words = with_words});
    });
    return milliseconds * 1000 / bare.room_count();
}

}  // namespace

Benchmarks stocking_benchmarks() {
    return {
        {"stocking: each room of 1,000, for a sweep", "µs", 5, [] { return microseconds_a_room(false); }},
        {"stocking: each room of 1,000, with its text", "µs", 20, [] { return microseconds_a_room(true); }},
        {"stocking: latency, a stocked mission", "ms", 16,
         [] { return latency({.technique = "mission"}, [](Recipe& recipe, int run) { recipe.seed = run + 1; }); }},
        {"stocking: write the key of 1,000 rooms", "ms", 20,
         [] {
             const Dungeon dungeon = thousand_rooms(true);
             return median_milliseconds(11, [&](int) { write_key(dungeon); });
         }},
    };
}

}  // namespace undercroft::bench
