#include "sandbox/tools/lab_tool/lab_state.hpp"

#include "base/wording.hpp"
#include "generate/techniques.hpp"

namespace undercroft::sandbox::lab_tool {

std::string title_of(lab::Metric metric) {
    return as_title(name_of(metric)) + (lab::unit_of(metric) == "%" ? " (%)" : "");
}

std::vector<const Param*> sliders_of(const Recipe& recipe) {
    std::vector<const Param*> sliders;
    for (const Param& param : technique_named(recipe.technique).params) {
        if (param.type != ParamType::text && param.choices.size() != 1 && !param.unmet_need(recipe))
            sliders.push_back(&param);
    }
    return sliders;
}

LabState::LabState(AppState& on, const WakeCallback& wake)
    : app(on),
      stars(on.presets_folder().parent_path() / "starred", on.io, on.notices),
      tuner(wake),
      results_(sweep_seeds, wake),
      frozen_results_(sweep_seeds, wake),
      open_([](const auto& dungeon, auto&, auto&) { return lab::measure(*dungeon); }, wake) {
    follow();
}

void LabState::follow() {
    const Recipe& recipe = app.workspace.recipe();
    if (wanted_level_ && !app.workspace.busy() && app.has_map())
        app.selection.level = std::min(*std::exchange(wanted_level_, std::nullopt), app.dungeon()->level_count() - 1);
    if (std::exchange(level_, app.selection.level) != app.selection.level) ++changes_;
    if (settings_ && same_settings(*settings_, recipe)) return;
    const SharedRecipe before = std::exchange(settings_, std::make_shared<const Recipe>(recipe));
    metrics_ = lab::metrics_of(recipe);
    ++changes_;
    const std::vector<const Param*> sliders = sliders_of(recipe);
    if (before && before->technique == recipe.technique) {
        std::vector<const Param*> moved = sliders;
        std::erase_if(moved,
                      [&](const Param* one) { return before->param_is(one->name, recipe.params.at(one->name)); });
        if (moved.size() == 1) current_param = moved.front();
    } else {
        spans_ = {};
    }
    if (std::ranges::count(sliders, current_param) > 0) return;
    const auto number = std::ranges::find(sliders, ParamType::whole, &Param::type);
    current_param = number == sliders.end() ? sliders.front() : *number;
}

void LabState::count(bool with_sweep) {
    bool changed = false;
    if (with_sweep) {
        changed = results_.ask({settings_, seeds, results_.result()});
        // What was just frozen has been counted already, as the open settings.
        if (frozen_)
            changed |= frozen_results_.ask({frozen_, seeds, (frozen_results() ? frozen_results_ : results_).result()});
    } else {
        results_.suspend();
        frozen_results_.suspend();
    }
    const auto& built = app.workspace.built();
    if (built && !lab::ranges_over_levels(built->dungeon->recipe)) {
        changed |= open_.ask(built->dungeon);
    } else {
        open_.suspend();
    }
    if (changed) steady_axes();
}

void LabState::suspend() {
    results_.suspend();
    frozen_results_.suspend();
    open_.suspend();
}

const SweepResults* LabState::results() const {
    const SweepResults* results = results_.result().get();
    return results && results->settings->technique == settings_->technique ? results : nullptr;
}

const SweepResults* LabState::frozen_results() const {
    const SweepResults* results = frozen_results_.result().get();
    return results && results->settings == frozen_ ? results : nullptr;
}

std::vector<SweepItem> LabState::items_where(const std::function<bool(const lab::MetricValues&)>& fits) const {
    std::vector<SweepItem> found;
    if (!results()) return found;
    for (const SweepItem& item : results()->items) {
        if (fits(item.measures)) found.push_back(item);
    }
    return found;
}

std::string LabState::why_empty() const {
    if (!results_.failure().empty()) return results_.failure();
    if (results() && !results()->items.empty()) return {};
    if (results() && results()->rejected > 0)
        return "These settings make no sound dungeon. " + results()->first_problem;
    return results_.busy() || !results() ? "Generating…"
                                         : "There is nothing to measure yet. Type a word to make a room.";
}

bool LabState::is_open(const SweepItem& item) const {
    const lab::Sample sample = item.sample;
    return sample.seed == app.workspace.recipe().seed && sample.level.value_or(level_) == level_ &&
           same_settings(*item.settings, *settings_);
}

std::optional<lab::MetricValues> LabState::open_measures() const {
    if (!lab::ranges_over_levels(*settings_)) return open_.result() ? std::optional(*open_.result()) : std::nullopt;
    if (!results()) return std::nullopt;
    for (const SweepItem& item : results()->items) {
        if (item.sample.level == level_) return item.measures;
    }
    return std::nullopt;
}

void LabState::open(const SweepItem& item) {
    app.workspace.set_seed(item.sample.seed);
    wanted_level_ = item.sample.level;
    follow();
}

void LabState::open_whole(const SweepItem& item) {
    if (!same_settings(*item.settings, *settings_)) app.workspace.open({.content = {.recipe = item.recipe()}});
    open(item);
}

void LabState::open_next(const std::vector<SweepItem>& items) {
    if (items.empty()) return;
    const auto shown = std::ranges::find_if(items, [&](const SweepItem& one) { return is_open(one); });
    open(shown == items.end() || shown + 1 == items.end() ? items.front() : shown[1]);
}

void LabState::freeze(std::optional<Recipe> recipe) {
    frozen_ = recipe ? std::make_shared<const Recipe>(std::move(*recipe)) : nullptr;
    frozen_results_.suspend();
    ++changes_;
}

std::string LabState::frozen_differences() const {
    if (!frozen_ || frozen_->technique != settings_->technique) return {};
    std::vector<std::string> differences;
    for (const auto& [name, value] : frozen_->params) {
        if (!settings_->param_is(name, value)) differences.push_back(name + " " + shortened(to_text(value), 16));
    }
    return listed(differences, "and");
}

void LabState::fit_axes() {
    spans_ = {};
    steady_axes();
    ++changes_;
}

void LabState::steady_axes() {
    const std::optional<lab::MetricValues> open = open_measures();
    for (const lab::Metric metric : metrics_) {
        std::optional<plots::ValueRange> data;
        for (const SweepResults* one : {results(), frozen_results()}) {
            if (!one) continue;
            for (const SweepItem& item : one->items) plots::include(data, item.measures[metric]);
        }
        if (!data) continue;
        // The map of the last technique is still on show for a moment after a switch.
        if (open && !open_.stale() && !app.workspace.busy()) plots::include(data, (*open)[metric]);
        auto& span = spans_[static_cast<size_t>(metric)];
        span = plots::steadied(span, *data);
    }
}

plots::AxisQuantity LabState::quantity(lab::Metric metric) const {
    return {title_of(metric), spans_[static_cast<size_t>(metric)].value_or(plots::ValueRange{})};
}

plots::Histogram LabState::histogram(lab::Metric metric) const {
    plots::Histogram histogram{quantity(metric)};
    if (results()) histogram.values = results()->values_of(metric);
    if (frozen_results()) histogram.frozen = frozen_results()->values_of(metric);
    if (const auto open = open_measures()) histogram.mark = (*open)[metric];
    return histogram;
}

plots::Density LabState::density(lab::Metric x, lab::Metric y) const {
    const auto place = [&](const lab::MetricValues& measures) { return vec(Point{measures[x], measures[y]}); };
    const auto places = [&](const SweepResults* one) {
        std::vector<Vec> all;
        if (!one) return all;
        for (const SweepItem& item : one->items) all.push_back(place(item.measures));
        return all;
    };
    plots::Density density{quantity(x), quantity(y), places(results()), places(frozen_results())};
    if (const auto open = open_measures()) density.mark = place(*open);
    return density;
}

plots::PlotLegend LabState::key() const {
    plots::PlotLegend key{results() ? results()->extent() : "", "",
                          lab::ranges_over_levels(*settings_) ? "The open level" : "The open map"};
    if (!frozen_results()) return key;
    const std::string differences = frozen_differences();
    key.frozen = frozen_->technique != settings_->technique ? "Frozen: " + frozen_->technique
                 : differences.empty()                      ? "Frozen"
                                                            : "Frozen at " + differences;
    return key;
}

}  // namespace undercroft::sandbox::lab_tool
