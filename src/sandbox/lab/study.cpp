#include "sandbox/lab/study.hpp"

#include "base/wording.hpp"
#include "generate/techniques.hpp"

namespace undercroft::sandbox::trials {

std::string title_of(lab::Metric metric) {
    return as_title(name_of(metric)) + (lab::unit_of(metric) == "%" ? " (%)" : "");
}

std::vector<const Param*> sliders_of(const Recipe& recipe) {
    std::vector<const Param*> sliders;
    for (const Param& param : technique_named(recipe.technique).params) {
        if (param.type != ParamType::text && param.choices.size() != 1 && param.unmet_need(recipe).empty())
            sliders.push_back(&param);
    }
    return sliders;
}

Study::Study(Desk& on, const Wake& wake)
    : desk(on),
      stars(on.presets_folder().parent_path() / "starred", on.errands, on.notices),
      census_(take_census, wake),
      frozen_census_(take_census, wake),
      open_([](const auto& dungeon, auto&, auto&) { return lab::measure(*dungeon); }, wake) {
    follow();
}

void Study::follow() {
    const Recipe& recipe = desk.workspace.recipe();
    if (wanted_level_ && !desk.workspace.busy() && desk.has_map())
        desk.attention.level = std::min(*std::exchange(wanted_level_, std::nullopt), desk.dungeon()->level_count() - 1);
    if (std::exchange(level_, desk.attention.level) != desk.attention.level) ++changes_;
    if (settings_ && same_settings(*settings_, recipe)) return;
    const Settings before = std::exchange(settings_, std::make_shared<const Recipe>(recipe));
    metrics_ = lab::metrics_of(recipe);
    ++changes_;
    const std::vector<const Param*> sliders = sliders_of(recipe);
    if (before && before->technique == recipe.technique) {
        std::vector<const Param*> moved = sliders;
        std::erase_if(moved,
                      [&](const Param* one) { return before->param_is(one->name, recipe.params.at(one->name)); });
        if (moved.size() == 1) in_hand = moved.front();
    } else {
        spans_ = {};
    }
    if (std::ranges::count(sliders, in_hand) > 0) return;
    const auto number = std::ranges::find(sliders, ParamType::whole, &Param::type);
    in_hand = number == sliders.end() ? sliders.front() : *number;
}

void Study::count(bool with_census) {
    bool news = false;
    if (with_census) {
        news = census_.ask({settings_, seeds, census_.answer()});
        // What was just frozen has been counted already, as the open settings.
        if (frozen_)
            news |= frozen_census_.ask({frozen_, seeds, (frozen_census() ? frozen_census_ : census_).answer()});
    } else {
        census_.rest();
        frozen_census_.rest();
    }
    const auto& built = desk.workspace.built();
    if (built && !lab::ranges_over_levels(built->dungeon->recipe)) {
        news |= open_.ask(built->dungeon);
    } else {
        open_.rest();
    }
    if (news) steady_axes();
}

void Study::rest() {
    census_.rest();
    frozen_census_.rest();
    open_.rest();
}

const Census* Study::census() const {
    const Census* census = census_.answer().get();
    return census && census->settings->technique == settings_->technique ? census : nullptr;
}

const Census* Study::frozen_census() const {
    const Census* census = frozen_census_.answer().get();
    return census && census->settings == frozen_ ? census : nullptr;
}

std::vector<Specimen> Study::specimens_where(const std::function<bool(const lab::MetricValues&)>& fits) const {
    std::vector<Specimen> found;
    if (!census()) return found;
    for (const Specimen& specimen : census()->specimens) {
        if (fits(specimen.measures)) found.push_back(specimen);
    }
    return found;
}

std::string Study::emptiness() const {
    if (!census_.failure().empty()) return census_.failure();
    if (census() && !census()->specimens.empty()) return {};
    if (census() && census()->spoilt > 0) return "These settings make no sound dungeon. " + census()->trouble;
    return census_.busy() || !census() ? "Generating…" : "There is nothing to measure yet. Type a word to make a room.";
}

bool Study::is_open(const Specimen& specimen) const {
    const lab::Sample sample = specimen.sample;
    return sample.seed == desk.workspace.recipe().seed && sample.level.value_or(level_) == level_ &&
           same_settings(*specimen.settings, *settings_);
}

std::optional<lab::MetricValues> Study::open_measures() const {
    if (!lab::ranges_over_levels(*settings_)) return open_.answer() ? std::optional(*open_.answer()) : std::nullopt;
    if (!census()) return std::nullopt;
    for (const Specimen& specimen : census()->specimens) {
        if (specimen.sample.level == level_) return specimen.measures;
    }
    return std::nullopt;
}

void Study::open(const Specimen& specimen) {
    Recipe recipe = desk.workspace.recipe();
    recipe.seed = specimen.sample.seed;
    desk.workspace.edit(std::move(recipe));
    wanted_level_ = specimen.sample.level;
    follow();
}

void Study::open_whole(const Specimen& specimen) {
    if (!same_settings(*specimen.settings, *settings_)) desk.workspace.open({.content = {.recipe = specimen.recipe()}});
    open(specimen);
}

void Study::open_next(const std::vector<Specimen>& specimens) {
    if (specimens.empty()) return;
    const auto shown = std::ranges::find_if(specimens, [&](const Specimen& one) { return is_open(one); });
    open(shown == specimens.end() || shown + 1 == specimens.end() ? specimens.front() : shown[1]);
}

void Study::freeze(std::optional<Recipe> recipe) {
    frozen_ = recipe ? std::make_shared<const Recipe>(std::move(*recipe)) : nullptr;
    frozen_census_.rest();
    ++changes_;
}

std::string Study::frozen_differences() const {
    if (!frozen_ || frozen_->technique != settings_->technique) return {};
    std::vector<std::string> differences;
    for (const auto& [name, value] : frozen_->params) {
        if (!settings_->param_is(name, value)) differences.push_back(name + " " + shortened(to_text(value), 16));
    }
    return listed(differences, "and");
}

void Study::fit_axes() {
    spans_ = {};
    steady_axes();
    ++changes_;
}

void Study::steady_axes() {
    const std::optional<lab::MetricValues> open = open_measures();
    for (const lab::Metric metric : metrics_) {
        std::optional<plots::Span> data;
        for (const Census* one : {census(), frozen_census()}) {
            if (!one) continue;
            for (const Specimen& specimen : one->specimens) plots::include(data, specimen.measures[metric]);
        }
        if (!data) continue;
        // The map of the last technique is still on show for a moment after a switch.
        if (open && !open_.stale() && !desk.workspace.busy()) plots::include(data, (*open)[metric]);
        auto& span = spans_[static_cast<size_t>(metric)];
        span = plots::steadied(span, *data);
    }
}

plots::Quantity Study::quantity(lab::Metric metric) const {
    return {title_of(metric), spans_[static_cast<size_t>(metric)].value_or(plots::Span{})};
}

plots::Histogram Study::histogram(lab::Metric metric) const {
    plots::Histogram histogram{quantity(metric)};
    if (census()) histogram.values = census()->values_of(metric);
    if (frozen_census()) histogram.frozen = frozen_census()->values_of(metric);
    if (const auto open = open_measures()) histogram.mark = (*open)[metric];
    return histogram;
}

plots::Density Study::density(lab::Metric x, lab::Metric y) const {
    const auto place = [&](const lab::MetricValues& measures) { return vec(Point{measures[x], measures[y]}); };
    const auto places = [&](const Census* one) {
        std::vector<Vec> all;
        if (!one) return all;
        for (const Specimen& specimen : one->specimens) all.push_back(place(specimen.measures));
        return all;
    };
    plots::Density density{quantity(x), quantity(y), places(census()), places(frozen_census())};
    if (const auto open = open_measures()) density.mark = place(*open);
    return density;
}

plots::Key Study::key() const {
    plots::Key key{census() ? census()->extent() : "", "",
                   lab::ranges_over_levels(*settings_) ? "The open level" : "The open map"};
    if (!frozen_census()) return key;
    const std::string differences = frozen_differences();
    key.frozen = frozen_->technique != settings_->technique ? "Frozen: " + frozen_->technique
                 : differences.empty()                      ? "Frozen"
                                                            : "Frozen at " + differences;
    return key;
}

}  // namespace undercroft::sandbox::trials
