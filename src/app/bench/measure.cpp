#include <malloc.h>

#include <algorithm>
#include <fstream>

#include "app/bench/bench.hpp"
#include "base/stopwatch.hpp"
#include "drawing/draw.hpp"
#include "drawing/paint/paint.hpp"
#include "formats/open.hpp"
#include "generate/generate.hpp"

namespace undercroft::bench {
namespace {

std::optional<double> status_megabytes(std::string_view field) {
    std::ifstream status("/proc/self/status");
    for (std::string line; std::getline(status, line);) {
        if (line.starts_with(field)) return std::stod(line.substr(field.size())) / 1024;
    }
    return std::nullopt;
}

}  // namespace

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
    const Frame frame = fitted_frame(page_of(generate(changed), 0, changed.view), 1200, 860);
    return median_milliseconds(101, [&](int run) {
        change(changed, run);
        const Dungeon dungeon = generate(changed);
        check(dungeon);
        paint(draw_level(dungeon, 0, changed.view, {frame.cells(), frame.pixels_per_cell}), frame);
    });
}

std::optional<double> peak_megabytes(const std::function<void()>& work) {
    // Memory that earlier figures freed would otherwise be used again unseen. Writing 5 resets the peak.
    malloc_trim(0);
    if (!(std::ofstream("/proc/self/clear_refs") << "5" << std::flush)) return std::nullopt;
    const auto before = status_megabytes("VmRSS:");
    work();
    const auto peak = status_megabytes("VmHWM:");
    return before && peak ? std::optional(*peak - *before) : std::nullopt;
}

}  // namespace undercroft::bench
