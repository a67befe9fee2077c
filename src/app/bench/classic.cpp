#include <fmt/core.h>

#include "app/bench/bench.hpp"
#include "generate/generate.hpp"
#include "generate/techniques.hpp"

namespace undercroft::bench {
namespace {

/// The technique alone, without stocking or any other pass.
Benchmark generating(int width, int height, const std::string& routing, double target, int runs) {
    return {fmt::format("classic: generate {}×{}, {}", width, height, routing), "ms", target, [=] {
                Recipe recipe{.technique = "classic",
                              .params = {{"width", width}, {"height", height}, {"routing", routing}}};
                std::vector<std::string> warnings;
                complete(recipe, warnings);
                const Technique& technique = technique_named(recipe.technique);
                return median_milliseconds(runs, [&](int run) {
                    recipe.seed = run + 1;
                    technique.generate(recipe, {});
                });
            }};
}

}  // namespace

Benchmarks classic_benchmarks() {
    return {
        {"classic: latency, defaults", "ms", 16,
         [] {
             return latency({.technique = "classic", .params = {{"stock", false}}},
                            [](Recipe& recipe, int run) { recipe.seed = run + 1; });
         }},
        generating(80, 50, "chain", 0.2, 501),
        generating(256, 256, "chain", 5, 51),
        generating(1024, 1024, "neighbours", 100, 7),
    };
}

}  // namespace undercroft::bench
