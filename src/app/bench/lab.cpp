#include <fmt/core.h>

#include "app/bench/bench.hpp"
#include "base/parallel.hpp"
#include "base/stopwatch.hpp"
#include "io/import/open.hpp"
#include "lab/tune.hpp"

namespace undercroft::bench {
namespace {

using lab::Metric;

lab::SweepSummary swept(const Recipe& recipe, lab::Samples seeds, int jobs) {
    lab::SweepSummary summary;
    lab::run_sweep({.recipe = completed(recipe), .samples = seeds, .jobs = jobs}, {},
                   [&](const lab::SampleResult& reading) {
                       summary.add(reading);
                       return true;
                   });
    return summary;
}

/// The median, to generate, check and measure this many seeds.
double sweep_seconds(const Recipe& recipe, uint32_t seeds, int jobs) {
    return median_milliseconds(5, [&](int) { swept(recipe, {1, seeds}, jobs); }) / 1000;
}

std::optional<double> mission_seconds(int jobs) {
    return core_count() < 2 ? std::nullopt : std::optional(sweep_seconds({.technique = "mission"}, 1000, jobs));
}

std::optional<double> gain_from_a_second_core() {
    const std::optional<double> one = mission_seconds(1);
    return one ? std::optional(*one / *mission_seconds(2)) : std::nullopt;
}

double classic_rate(bool stocked) {
    const Recipe recipe{.technique = "classic", .params = {{"width", 80}, {"height", 50}, {"stock", stocked}}};
    return 2000 / sweep_seconds(recipe, 2000, 1);
}

/// Settings far from the defaults in different ways. Their means are targets that are known to be reachable.
std::vector<Values> settings_to_find(std::string_view technique) {
    if (technique == "mission") {
        return {{{"critical_rooms", 4}, {"subpath_chance", 5}, {"hidden_chance", 5}},
                {{"critical_rooms", 12}, {"detour_chance", 70}},
                {{"critical_rooms", 30}, {"detour_chance", 5}},
                {{"critical_rooms", 6}, {"obstacle_chance", 0}, {"detour_chance", 100}},
                {{"critical_rooms", 40}, {"subpath_chance", 50}, {"detour_chance", 40}}};
    }
    return {{{"width", 30}, {"height", 24}},
            {{"width", 100}, {"height", 70}, {"loops", 5}, {"routing", "neighbours"}},
            {{"room_area", 55}, {"room_max", 6}, {"loops", 90}},
            {{"room_min", 8}, {"room_max", 16}, {"width", 90}},
            {{"width", 160}, {"height", 120}, {"loops", 60}}};
}

struct WorstTuning {
    double seconds = 0;
    double percent_off = 0;
};

/// Tunes from the defaults to each pair of targets, and measures the result afresh on yet other seeds.
WorstTuning worst_tuning(const std::string& technique) {
    WorstTuning worst;
    const Recipe defaults = completed({.technique = technique});
    for (const Values& settings : settings_to_find(technique)) {
        const lab::SweepSummary wanted = swept({.technique = technique, .params = settings}, {10'001, 10'200}, 0);
        lab::TuningRequest tuning{.recipe = defaults, .movable = lab::usually_moved(defaults)};
        for (const Metric metric : {Metric::rooms, Metric::loops})
            tuning.targets.push_back({metric, wanted.mean(metric)});
        const Stopwatch stopwatch;
        const Recipe tuned = lab::tune(tuning).recipe;
        worst.seconds = std::max(worst.seconds, stopwatch.milliseconds() / 1000);
        const lab::SweepSummary got = swept(tuned, {20'001, 21'000}, 0);
        for (const lab::MetricTarget& target : tuning.targets)
            worst.percent_off =
                std::max(worst.percent_off, 100 * std::abs(got.mean(target.metric) / wanted.mean(target.metric) - 1));
    }
    return worst;
}

}  // namespace

Benchmarks lab_benchmarks() {
    Benchmarks benchmarks{
        {"lab: sweep 1,000 missions on two cores", "s", 0.3, [] { return mission_seconds(2); }},
        {"lab: two cores against one", "x", 1.7, gain_from_a_second_core, TargetBound::at_least},
        {"lab: sweep bare 80×50 classic maps on one core", "/s", 6000, [] { return classic_rate(false); },
         TargetBound::at_least},
        {"lab: the same, stocked", "/s", 6000, [] { return classic_rate(true); }, TargetBound::at_least},
    };
    for (const std::string technique : {"mission", "classic"}) {
        // Two figures come of one run.
        const auto worst = [technique, known = std::make_shared<std::optional<WorstTuning>>()] {
            if (!*known) *known = worst_tuning(technique);
            return **known;
        };
        benchmarks.push_back(
            {fmt::format("lab: tune {}, slowest of 5", technique), "s", 5, [=] { return worst().seconds; }});
        benchmarks.push_back(
            {fmt::format("lab: tune {}, worst miss of 5", technique), "%", 10, [=] { return worst().percent_off; }});
    }
    return benchmarks;
}

}  // namespace undercroft::bench
