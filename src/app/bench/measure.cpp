
#include <fmt/core.h>
#include <algorithm>

#include "app/bench/bench.hpp"
#include "base/platform/system.hpp"
#include "base/stopwatch.hpp"
#include "generate/common/preset_file.hpp"
#include "generate/generate.hpp"
#include "io/import/open.hpp"
#include "render/page/draw.hpp"
#include "render/paint/paint.hpp"

namespace undercroft::bench {

double median_milliseconds(int runs, const std::function<void(int)>& work) {
    work(runs);
    std::vector<double> times;
    for (int run = 0; run < runs; ++run) {
        const Stopwatch stopwatch;
        work(run);
        times.push_back(stopwatch.milliseconds());
    }
    std::ranges::sort(times);
    return times[times.size() / 2];
}

std::function<void(const Dungeon&, const Values&)> level_painter(const Dungeon& fitted, const Values& view) {
    return
        [viewport = fitted_viewport(page_of(fitted, 0, view), 1200, 860)](const Dungeon& dungeon, const Values& look) {
            paint(draw_level(dungeon, 0, look, {viewport.cells(), viewport.pixels_per_cell}), viewport);
        };
}

double latency(const Recipe& recipe, const std::function<void(Recipe&, int)>& change) {
    Recipe changed = completed(recipe);
    const auto paint_level = level_painter(generate(changed), changed.view);
    return median_milliseconds(101, [&](int run) {
        change(changed, run);
        const Dungeon dungeon = generate(changed);
        check(dungeon);
        paint_level(dungeon, changed.view);
    });
}

std::optional<double> peak_megabytes(const std::function<void()>& work) {
    // Memory that earlier figures freed would otherwise be used again unseen.
    if (!reset_peak_memory()) return std::nullopt;
    const auto before = resident_memory();
    work();
    const auto after = resident_memory();
    return before && after ? std::optional(after->peak - before->now) : std::nullopt;
}

Benchmark preset_latency(std::string_view subject, const char* preset) {
    return {fmt::format("{}: latency, {}", subject, preset), "ms", 16,
            [=] { return latency(built_in_preset(preset), [](Recipe& recipe, int run) { recipe.seed = run + 1; }); }};
}

}  // namespace undercroft::bench
