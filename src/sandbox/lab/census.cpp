#include "sandbox/lab/census.hpp"

#include "base/wording.hpp"
#include "generate/generate.hpp"
#include "generate/techniques.hpp"
#include "sandbox/state/slider_scale.hpp"

namespace undercroft::sandbox::trials {
namespace {

/// One core is left to the window and the open map.
int spare_cores() {
    return std::max(1, static_cast<int>(std::thread::hardware_concurrency()) - 1);
}

lab::Sweep sweep_of(const Recipe& recipe, uint32_t seeds) {
    const lab::Samples samples = lab::samples_of(recipe, seeds);
    return {.recipe = recipe, .samples = samples, .jobs = spare_cores(), .keep_dungeons = samples.by_level};
}

/// Leaves out the first seeds, which have been tried. Returns false, and changes nothing, if it cannot.
bool skip(lab::Samples& samples, int64_t tried) {
    if (samples.by_level || tried > samples.seed_count()) return false;
    samples.first_seed += static_cast<uint32_t>(tried);
    return true;
}

Specimen specimen_of(const Settings& settings, const lab::SampleResult& reading) {
    return {settings, reading.sample, reading.measures.value_or(lab::MetricValues{}),
            reading.sample.level ? reading.dungeon : nullptr};
}

}  // namespace

bool same_settings(const Recipe& a, const Recipe& b) {
    return a.technique == b.technique && a.params == b.params && a.text == b.text && a.tables == b.tables &&
           a.edits == b.edits && (a.seed == b.seed || !lab::ranges_over_levels(a));
}

Recipe Specimen::recipe() const {
    Recipe recipe = *settings;
    recipe.seed = sample.seed;
    return recipe;
}

std::vector<Specimen> in_order(std::vector<Specimen> specimens, Order order) {
    if (order.metric) {
        std::ranges::stable_sort(specimens, {}, [&](const Specimen& specimen) {
            return specimen.measures[*order.metric] * (order.backwards ? -1 : 1);
        });
    } else if (order.backwards) {
        std::ranges::reverse(specimens);
    }
    return specimens;
}

std::vector<double> Census::values_of(lab::Metric metric) const {
    std::vector<double> values;
    values.reserve(specimens.size());
    for (const Specimen& specimen : specimens) values.push_back(specimen.measures[metric]);
    return values;
}

double Census::mean(lab::Metric metric) const {
    double sum = 0;
    for (const Specimen& specimen : specimens) sum += specimen.measures[metric];
    return sum / std::max(1.0, static_cast<double>(specimens.size()));
}

std::string Census::extent() const {
    return counted(std::ssize(specimens), lab::ranges_over_levels(*settings) ? "level" : "seed");
}

Census take_census(const CensusRequest& request, const std::stop_token& stop, Post<Census>& post) {
    Census census{request.settings};
    lab::Sweep sweep = sweep_of(*request.settings, request.seeds);
    const bool has_designs = std::ranges::count(lab::metrics_of(sweep.recipe), lab::Metric::holes) > 0;
    sweep.keep_dungeons |= has_designs;
    if (const Census* earlier = request.earlier.get();
        earlier && same_settings(*earlier->settings, *request.settings) &&
        skip(sweep.samples, std::ssize(earlier->specimens) + earlier->spoilt)) {
        census = *earlier;
        census.settings = request.settings;
        for (Specimen& specimen : census.specimens) specimen.settings = request.settings;
        if (sweep.samples.seed_count() == 0) return census;
        post.now(census);
    }
    lab::run_sweep(sweep, stop, [&](const lab::SampleResult& reading) {
        if (reading.valid()) {
            census.specimens.push_back(specimen_of(request.settings, reading));
            if (has_designs) census.designs.add(reading);
        } else if (census.spoilt++ == 0) {
            census.trouble = fmt::format("{}: {}", capitalised(lab::to_text(reading.sample)), reading.trouble);
        }
        post.if_due(census);
        return true;
    });
    return census;
}

std::vector<lab::Metric> Hunt::telling_metrics() const {
    lab::Conditions ranked = conditions;
    if (found.empty() && nearest_miss)
        std::stable_partition(ranked.begin(), ranked.end(),
                              [&](const lab::Condition& one) { return !one.holds(nearest_miss->measures); });
    std::vector<lab::Metric> metrics;
    for (const lab::Condition& condition : ranked) {
        if (metrics.size() < 2 && std::ranges::count(metrics, condition.metric) == 0)
            metrics.push_back(condition.metric);
    }
    return metrics;
}

Hunt hunt(const HuntRequest& request, const std::stop_token& stop, Post<Hunt>& post) {
    Hunt hunt{request.settings, request.conditions, lab::Search(request.conditions)};
    lab::Sweep sweep = sweep_of(*request.settings, request.seeds);
    if (const Hunt* earlier = request.earlier.get();
        earlier && earlier->settings == request.settings && earlier->conditions == request.conditions &&
        std::ssize(earlier->found) <= request.finds && skip(sweep.samples, earlier->search.tried())) {
        hunt = *earlier;
        if (sweep.samples.seed_count() == 0 || std::ssize(hunt.found) == request.finds) return hunt;
        post.now(hunt);
    }
    lab::run_sweep(sweep, stop, [&](const lab::SampleResult& reading) {
        if (hunt.search.consider(reading)) hunt.found.push_back(specimen_of(request.settings, reading));
        if (const auto& miss = hunt.search.nearest_miss(); miss && miss->sample == reading.sample)
            hunt.nearest_miss = specimen_of(request.settings, reading);
        post.if_due(hunt);
        return std::ssize(hunt.found) < request.finds;
    });
    return hunt;
}

std::vector<Value> stops_of(const Param& param) {
    constexpr int steps = 12;
    if (param.type != ParamType::whole && param.type != ParamType::real) return lab::values_across(param, steps);
    std::vector<Value> values;
    for (int i = 0; i <= steps; ++i) {
        const Value value = accept(param, SliderScale(param).value_at(1.0 * i / steps));
        if (values.empty() || values.back() != value) values.push_back(value);
    }
    return values;
}

Curves trace_curves(const CurveRequest& request, const std::stop_token& stop, Post<Curves>& post) {
    Curves curves{find_param(technique_named(request.recipe.technique).params, request.param)};
    lab::trace_response(request.recipe, {request.param, stops_of(*curves.param)},
                        lab::samples_of(request.recipe, curve_seeds), spare_cores(), stop, [&](lab::Response response) {
                            if (response.tally.count() > 0) curves.responses.push_back(std::move(response));
                            post.now(curves);
                        });
    return curves;
}

std::vector<Specimen> measured(std::vector<Specimen> specimens, const std::stop_token& stop) {
    for (Specimen& specimen : specimens) {
        const lab::Sample sample = specimen.sample;
        const lab::Sweep sweep{.recipe = *specimen.settings,
                               .samples = {sample.seed, sample.seed, sample.level.has_value()},
                               .jobs = 1,
                               .keep_dungeons = true};
        lab::run_sweep(sweep, stop, [&](const lab::SampleResult& reading) {
            if (reading.sample == sample) specimen = specimen_of(specimen.settings, reading);
            return reading.sample != sample;
        });
    }
    return specimens;
}

std::shared_ptr<const Picture> thumbnail_of(const Specimen& specimen, Point size, const std::stop_token& stop) {
    throw_if_stopped(stop);
    try {
        const auto dungeon =
            specimen.dungeon ? specimen.dungeon : std::make_shared<const Dungeon>(generate(specimen.recipe(), {stop}));
        const auto& level = specimen.sample.level;
        return std::make_shared<const Picture>(
            plots::paint_thumbnail(*dungeon, {level.value_or(0), level.value_or(dungeon->level_count() - 1)}, size));
    } catch (const Error&) {
        return nullptr;
    }
}

}  // namespace undercroft::sandbox::trials
