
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

double latency(const Recipe& recipe, const std::function<void(Recipe&, int)>& change) {
    Recipe changed = completed(recipe);
    const Viewport viewport = fitted_viewport(page_of(generate(changed), 0, changed.view), 1200, 860);
    return median_milliseconds(101, [&](int run) {
        change(changed, run);
        const Dungeon dungeon = generate(changed);
        check(dungeon);
        paint(draw_level(dungeon, 0, changed.view, {viewport.cells(), viewport.pixels_per_cell}), viewport);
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
