#include "sandbox/tools/lab_tool/sweeps.hpp"

#include "base/wording.hpp"
#include "generate/generate.hpp"
#include "generate/techniques.hpp"
#include "sandbox/state/slider_scale.hpp"

namespace undercroft::sandbox::lab_tool {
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

SweepItem item_of(const SharedRecipe& settings, const lab::SampleResult& sampled) {
    return {settings, sampled.sample, sampled.measures.value_or(lab::MetricValues{}),
            sampled.sample.level ? sampled.dungeon : nullptr};
}

}  // namespace

bool same_settings(const Recipe& a, const Recipe& b) {
    return a.technique == b.technique && a.params == b.params && a.text == b.text && a.tables == b.tables &&
           a.edits == b.edits && (a.seed == b.seed || !lab::ranges_over_levels(a));
}

Recipe SweepItem::recipe() const {
    Recipe recipe = *settings;
    recipe.seed = sample.seed;
    return recipe;
}

std::vector<SweepItem> in_order(std::vector<SweepItem> items, SortOrder order) {
    if (order.metric) {
        std::ranges::stable_sort(items, {}, [&](const SweepItem& item) {
            return item.measures[*order.metric] * (order.backwards ? -1 : 1);
        });
    } else if (order.backwards) {
        std::ranges::reverse(items);
    }
    return items;
}

std::vector<double> SweepResults::values_of(lab::Metric metric) const {
    std::vector<double> values;
    values.reserve(items.size());
    for (const SweepItem& item : items) values.push_back(item.measures[metric]);
    return values;
}

double SweepResults::mean(lab::Metric metric) const {
    double sum = 0;
    for (const SweepItem& item : items) sum += item.measures[metric];
    return sum / std::max(1.0, static_cast<double>(items.size()));
}

std::string SweepResults::extent() const {
    return counted(std::ssize(items), lab::ranges_over_levels(*settings) ? "level" : "seed");
}

SweepResults sweep_seeds(const SweepRequest& request, const std::stop_token& stop,
                         ResultPublisher<SweepResults>& publish) {
    SweepResults results{request.settings};
    lab::Sweep sweep = sweep_of(*request.settings, request.seeds);
    const bool has_designs = std::ranges::count(lab::metrics_of(sweep.recipe), lab::Metric::holes) > 0;
    sweep.keep_dungeons |= has_designs;
    if (const SweepResults* earlier = request.earlier.get();
        earlier && same_settings(*earlier->settings, *request.settings) &&
        skip(sweep.samples, std::ssize(earlier->items) + earlier->rejected)) {
        results = *earlier;
        results.settings = request.settings;
        for (SweepItem& item : results.items) item.settings = request.settings;
        if (sweep.samples.seed_count() == 0) return results;
        publish.now(results);
    }
    lab::run_sweep(sweep, stop, [&](const lab::SampleResult& sampled) {
        if (sampled.valid()) {
            results.items.push_back(item_of(request.settings, sampled));
            if (has_designs) results.designs.add(sampled);
        } else if (results.rejected++ == 0) {
            results.first_problem = fmt::format("{}: {}", capitalised(lab::to_text(sampled.sample)), sampled.failure);
        }
        publish.if_due(results);
        return true;
    });
    return results;
}

std::vector<lab::Metric> SearchResults::metrics_to_show() const {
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

SearchResults search_seeds(const SearchRequest& request, const std::stop_token& stop,
                           ResultPublisher<SearchResults>& publish) {
    SearchResults results{request.settings, request.conditions, lab::SeedSearch(request.conditions)};
    lab::Sweep sweep = sweep_of(*request.settings, request.seeds);
    if (const SearchResults* earlier = request.earlier.get();
        earlier && earlier->settings == request.settings && earlier->conditions == request.conditions &&
        std::ssize(earlier->found) <= request.finds && skip(sweep.samples, earlier->search.tried())) {
        results = *earlier;
        if (sweep.samples.seed_count() == 0 || std::ssize(results.found) == request.finds) return results;
        publish.now(results);
    }
    lab::run_sweep(sweep, stop, [&](const lab::SampleResult& sampled) {
        if (results.search.consider(sampled)) results.found.push_back(item_of(request.settings, sampled));
        if (const auto& miss = results.search.nearest_miss(); miss && miss->sample == sampled.sample)
            results.nearest_miss = item_of(request.settings, sampled);
        publish.if_due(results);
        return std::ssize(results.found) < request.finds;
    });
    return results;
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

ResponseCurves trace_curves(const CurveRequest& request, const std::stop_token& stop,
                            ResultPublisher<ResponseCurves>& publish) {
    ResponseCurves curves{find_param(technique_named(request.recipe.technique).params, request.param)};
    lab::trace_response(request.recipe, {request.param, stops_of(*curves.param)},
                        lab::samples_of(request.recipe, curve_seeds), spare_cores(), stop,
                        [&](lab::ResponsePoint response) {
                            if (response.summary.count() > 0) curves.responses.push_back(std::move(response));
                            publish.now(curves);
                        });
    return curves;
}

std::vector<SweepItem> measured(std::vector<SweepItem> items, const std::stop_token& stop) {
    for (SweepItem& item : items) {
        const lab::Sample sample = item.sample;
        const lab::Sweep sweep{.recipe = *item.settings,
                               .samples = {sample.seed, sample.seed, sample.level.has_value()},
                               .jobs = 1,
                               .keep_dungeons = true};
        lab::run_sweep(sweep, stop, [&](const lab::SampleResult& sampled) {
            if (sampled.sample == sample) item = item_of(item.settings, sampled);
            return sampled.sample != sample;
        });
    }
    return items;
}

std::shared_ptr<const Picture> thumbnail_of(const SweepItem& item, Point size, const std::stop_token& stop) {
    throw_if_stopped(stop);
    try {
        const auto dungeon =
            item.dungeon ? item.dungeon : std::make_shared<const Dungeon>(generate(item.recipe(), {stop}));
        const auto& level = item.sample.level;
        return std::make_shared<const Picture>(
            plots::paint_thumbnail(*dungeon, {level.value_or(0), level.value_or(dungeon->level_count() - 1)}, size));
    } catch (const Error&) {
        return nullptr;
    }
}

}  // namespace undercroft::sandbox::lab_tool
