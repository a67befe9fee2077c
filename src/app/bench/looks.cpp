#include <fmt/core.h>

#include "app/bench/bench.hpp"
#include "generate/generate.hpp"
#include "generate/presets.hpp"
#include "io/import/open.hpp"

namespace undercroft::bench {
namespace {

/// The preset that takes longest to draw in line art.
constexpr std::string_view heaviest_preset = "sprawling-ruin";

Benchmark look_latency(const Preset& preset, std::string_view look, double target, const Values& view) {
    return {fmt::format("looks: {}, {}", preset.id, look), "ms", target, [&preset, view] {
                Recipe recipe = preset.recipe;
                for (const auto& [name, value] : view) recipe.view[name] = value;
                return latency(recipe, [](Recipe& changed, int run) { changed.seed = run + 1; });
            }};
}

double line_art_target(const Preset& preset) {
    constexpr size_t many_rooms = 200;
    return generate(completed(preset.recipe)).level(0).rooms.size() > many_rooms ? 50 : 16;
}

Values in_style(const std::string& style) {
    return {{"style", style}};
}

}  // namespace

Benchmarks looks_benchmarks() {
    Benchmarks benchmarks;
    for (const Preset& preset : built_in_presets()) {
        const double target = line_art_target(preset);
        benchmarks.push_back(look_latency(preset, "ink", target, in_style("ink")));
        benchmarks.push_back(look_latency(preset, "battlemat", 50, in_style("battlemat")));
        if (preset.id == "temple-of-keys" || preset.id == opening_preset)
            benchmarks.push_back(look_latency(preset, "isometric", target, {{"isometric", true}}));
        if (preset.id != heaviest_preset) continue;
        for (const char* style : {"blue", "plain"})
            benchmarks.push_back(look_latency(preset, style, target, in_style(style)));
        benchmarks.push_back(look_latency(preset, "isometric", target, {{"isometric", true}}));
    }
    return benchmarks;
}

}  // namespace undercroft::bench
