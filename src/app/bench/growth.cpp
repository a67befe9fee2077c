#include <fmt/core.h>

#include "app/bench/bench.hpp"
#include "generate/generate.hpp"
#include "generate/presets.hpp"

namespace undercroft::bench {
namespace {

/// A recipe, and one that asks for ten times as much.
struct GrowthPair {
    std::string what;
    std::function<Recipe(int times)> recipe;
    double most_time_ratio = 15;
};

void generate_and_check(Recipe recipe, int seed) {
    recipe.seed = seed + 1;
    check(generate(std::move(recipe)));
}

double time_ratio(const GrowthPair& work) {
    const auto milliseconds = [](const Recipe& recipe, int runs) {
        return median_milliseconds(runs, [&](int run) { generate_and_check(recipe, run); });
    };
    const double small = milliseconds(work.recipe(1), 11);
    return milliseconds(work.recipe(10), 5) / small;
}

std::optional<double> memory_ratio(const GrowthPair& work) {
    const auto megabytes = [](const Recipe& recipe) { return peak_megabytes([&] { generate_and_check(recipe, 0); }); };
    // The first run also pays for tables that are read once.
    megabytes(work.recipe(1));
    const std::optional<double> small = megabytes(work.recipe(1));
    const std::optional<double> large = megabytes(work.recipe(10));
    return small && large && *small > 0 ? std::optional(*large / *small) : std::nullopt;
}

Recipe mission_of(int times) {
    // The branches always reach max_rooms, which then fixes the size.
    return {.technique = "mission",
            .params = {{"critical_rooms", 400 * times}, {"max_rooms", 1000 * times}, {"subpath_chance", 60}}};
}

Recipe castle_of(int times) {
    Recipe recipe = built_in_preset("castle");
    recipe.params["columns"] = times == 1 ? 60 : 200;
    recipe.params["floors"] = times == 1 ? 60 : 180;
    return recipe;
}

Recipe classic_of(int times, const char* routing) {
    return {.technique = "classic",
            .params = {{"width", times == 1 ? 400 : 1280}, {"height", times == 1 ? 400 : 1250}, {"routing", routing}}};
}

Recipe cave_of(int times) {
    return {.technique = "cave", .params = {{"width", times == 1 ? 160 : 500}, {"height", times == 1 ? 100 : 320}}};
}

}  // namespace

Benchmarks growth_benchmarks() {
    const std::vector<GrowthPair> works{
        {"shorthand, 215,000 words", [](int times) { return made_up_novel(280 * times); }},
        {"mission, 10,000 rooms", mission_of},
        {"regions, 200×180", castle_of},
        {"classic chain, 1280×1250", [](int times) { return classic_of(times, "chain"); }},
        {"classic neighbours, 1280×1250", [](int times) { return classic_of(times, "neighbours"); }},
        {"cave, 500×320", cave_of, 12},
    };
    Benchmarks benchmarks;
    for (const GrowthPair& work : works) {
        benchmarks.push_back(
            {fmt::format("growth: time, {}", work.what), "x", work.most_time_ratio, [=] { return time_ratio(work); }});
        benchmarks.push_back(
            {fmt::format("growth: memory, {}", work.what), "x", 15, [=] { return memory_ratio(work); }});
    }
    return benchmarks;
}

}  // namespace undercroft::bench
