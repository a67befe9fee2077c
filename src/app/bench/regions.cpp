#include "app/bench/bench.hpp"
#include "generate/generate.hpp"
#include "generate/presets.hpp"

namespace undercroft::bench {
namespace {

double generating(Recipe recipe, int runs) {
    return median_milliseconds(runs, [&](int run) {
        recipe.seed = run;
        generate(recipe);
    });
}

Recipe hundred_square(std::string_view preset) {
    Recipe recipe = built_in_preset(preset);
    recipe.params["columns"] = 100;
    recipe.params["floors"] = 100;
    return recipe;
}

void drag_locked_chance(Recipe& recipe, int run) {
    recipe.params["locked_chance"] = 10 * (run % 6);
}

}  // namespace

Benchmarks regions_benchmarks() {
    return {
        {"regions: generate the castle", "ms", 1, [] { return generating(built_in_preset("castle"), 501); }},
        {"regions: latency, castle", "ms", 16, [] { return latency(built_in_preset("castle"), drag_locked_chance); }},
        {"regions: generate a 100×100 castle", "ms", 100, [] { return generating(hundred_square("castle"), 11); }},
        {"regions: generate a 100×100 overworld", "ms", 100,
         [] { return generating(hundred_square("overworld"), 11); }},
    };
}

}  // namespace undercroft::bench
