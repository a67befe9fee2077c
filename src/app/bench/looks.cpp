#include <fmt/core.h>

#include "app/bench/bench.hpp"
#include "generate/generate.hpp"
#include "generate/presets.hpp"
#include "io/import/open.hpp"
#include "render/styles/make_scene.hpp"
#include "render/styles/styles.hpp"

namespace undercroft::bench {
namespace {

Benchmark look_latency(const Preset& preset, std::string_view look, double target, const Values& view) {
    return {fmt::format("looks: {}, {}", preset.id, look), "ms", target, [&preset, view] {
                Recipe recipe = preset.recipe;
                for (const auto& [name, value] : view) recipe.view[name] = value;
                return latency(recipe, [](Recipe& changed, int run) { changed.seed = run + 1; });
            }};
}

double latency_target(const Level& level) {
    constexpr size_t many_rooms = 200;
    return level.rooms.size() > many_rooms ? 25 : 16;
}

}  // namespace

Benchmarks looks_benchmarks() {
    Benchmarks benchmarks;
    for (const Preset& preset : built_in_presets()) {
        const Dungeon dungeon = generate(completed(preset.recipe));
        const double target = latency_target(dungeon.level(0));
        for (const std::string& style : style_names()) {
            benchmarks.push_back(look_latency(preset, style, target, {{"style", style}, {"isometric", false}}));
            const Values tilted{{"style", style}, {"isometric", true}};
            if (viewpoint_of(dungeon.level(0), tilted).isometric)
                benchmarks.push_back(look_latency(preset, "isometric " + style, target, tilted));
        }
    }
    return benchmarks;
}

}  // namespace undercroft::bench
