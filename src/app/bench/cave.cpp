#include <fmt/core.h>

#include "app/bench/bench.hpp"
#include "generate/generate.hpp"
#include "io/import/open.hpp"

namespace undercroft::bench {
namespace {

Benchmark whole_map(const std::string& what, const Recipe& recipe, double target, int runs) {
    return {"caves: " + what, "ms", target, [=] {
                Recipe seeded = completed(recipe);
                return median_milliseconds(runs, [&](int run) {
                    seeded.seed = run + 1;
                    check(generate(seeded));
                });
            }};
}

}  // namespace

Benchmarks cave_benchmarks() {
    const Values everything{{"round_rooms", 100}, {"cave_rooms", 50}, {"flood", 50},
                            {"streams", 3},       {"chasms", 3},      {"ledges", 50},
                            {"width", 256},       {"height", 256},    {"routing", std::string("neighbours")}};
    return {
        whole_map("80×50, stocked and checked", {.technique = "cave", .params = {{"width", 80}, {"height", 50}}}, 0.7,
                  1001),
        whole_map("classic 256×256, all curves and terrain", {.technique = "classic", .params = everything}, 50, 21),
        preset_latency("caves", "cave-lair"),
        preset_latency("caves", "flooded-crypt"),
        preset_latency("caves", "broken-mine"),
    };
}

}  // namespace undercroft::bench
