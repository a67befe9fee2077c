#include <fmt/core.h>

#include "app/bench/bench.hpp"
#include "generate/common/preset_file.hpp"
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

Benchmark preset_latency(const char* preset) {
    return {fmt::format("caves: latency, {}", preset), "ms", 16,
            [=] { return latency(built_in_preset(preset), [](Recipe& recipe, int run) { recipe.seed = run + 1; }); }};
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
        preset_latency("cave-lair"),
        preset_latency("flooded-crypt"),
        preset_latency("broken-mine"),
    };
}

}  // namespace undercroft::bench
