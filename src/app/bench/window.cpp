#include <algorithm>
#include <thread>

#include "app/bench/bench.hpp"
#include "base/platform/child.hpp"
#include "base/platform/system.hpp"
#include "base/stopwatch.hpp"

namespace undercroft::bench {
namespace {

/// This program again, as a user would launch it.
ChildProcess launch(std::vector<std::string> environment = {}) {
    environment.emplace_back("UNDERCROFT_TRACE=1");
    return ChildProcess({own_program().string()}, environment);
}

/// False if no window opens.
bool await_map(ChildProcess& window) {
    while (const auto line = window.next_line(20)) {
        if (line->starts_with("shown:")) return true;
    }
    return false;
}

std::optional<double> first_map_milliseconds() {
    std::array<double, 5> times{};
    for (double& time : times) {
        const Stopwatch stopwatch;
        ChildProcess window = launch();
        if (!await_map(window)) return std::nullopt;
        time = stopwatch.milliseconds();
    }
    std::ranges::sort(times);
    return times[times.size() / 2];
}

std::optional<double> idle_percent() {
    ChildProcess window = launch();
    if (!await_map(window)) return std::nullopt;
    std::this_thread::sleep_for(std::chrono::seconds(1));
    const Stopwatch stopwatch;
    const double before = window.processor_seconds();
    std::this_thread::sleep_for(std::chrono::seconds(3));
    return 100 * (window.processor_seconds() - before) / (stopwatch.milliseconds() / 1000);
}

/// With the lab's histograms on show: the mean frame while mission dungeons are swept, over that with no sweep.
std::optional<double> frame_time_ratio() {
    std::array<double, 3> ratios{};
    for (double& ratio : ratios) {
        ChildProcess window = launch({"UNDERCROFT_TIME_FRAMES=1"});
        std::optional<std::string> line;
        do line = window.next_line(60);
        while (line && !line->starts_with("frames:"));
        if (!line) return std::nullopt;
        char* rest = nullptr;
        const double at_rest = std::strtod(line->c_str() + line->find(' '), &rest);
        ratio = std::strtod(rest, nullptr) / at_rest;
    }
    std::ranges::sort(ratios);
    return ratios[ratios.size() / 2];
}

}  // namespace

Benchmarks window_benchmarks() {
    return {{"window: launch to first map", "ms", 1000, first_map_milliseconds},
            {"window: share of a core when idle", "%", 2, idle_percent},
            {"window: frame time during a sweep, over that at rest", "x", 2, frame_time_ratio}};
}

}  // namespace undercroft::bench
