#include "cli/lab_commands.hpp"

#include <ostream>

#include "base/error.hpp"
#include "base/wording.hpp"
#include "generate/techniques.hpp"
#include "io/export/unused_settings.hpp"

namespace undercroft::cli {
namespace {

constexpr int most_jobs = 1024;

lab::Samples parse_seeds(std::string_view text) {
    const auto [first, last] = whole_range("--seeds", "--seeds, written FROM..TO,", text, 0, UINT32_MAX);
    return {static_cast<uint32_t>(first), static_cast<uint32_t>(last)};
}

}  // namespace

lab::Sweep sweep_for(const LabOptions& options, uint32_t usual_seeds, const Console& console, const LabOutput& output) {
    const auto [opened, inputs, saved_for] = resolve(options.source);
    if (!options.force) require_inputs_kept(inputs, output.path, output.held);
    print_warnings(opened.warnings, console);
    for (const std::string& setting : options.source.settings) {
        if (!setting.starts_with("view.") || output.held == ReopenableContent::recipe) continue;
        print_warnings({fmt::format("{} has no effect here: it changes only the drawing.",
                                    shortened(setting.substr(0, setting.find('='))))},
                       console);
    }
    lab::Sweep sweep{.recipe = opened.recipe};
    sweep.samples = options.seeds ? parse_seeds(*options.seeds) : lab::samples_of(sweep.recipe, usual_seeds);
    sweep.samples.by_level = options.by_level;
    if (options.jobs) sweep.jobs = static_cast<int>(whole_number("--jobs", *options.jobs, 1, most_jobs));
    return sweep;
}

void warn_of_unused_parameters(const RecipeOptions& source, const lab::Sweep& sweep, const Console& console) {
    for (const Param& param : technique_named(sweep.recipe.technique).params) {
        const bool varied = std::ranges::count(sweep.variations, param.name, &lab::Variation::param) > 0;
        const bool changed = source.sets(param.name) && sweep.recipe.params.at(param.name) != param.initial;
        if (!varied && !changed) continue;
        const std::string why = why_unused(param, sweep.recipe);
        const auto gives_it_effect = [&](const lab::Variation& variation) {
            Recipe recipe = sweep.recipe;
            return std::ranges::any_of(variation.values, [&](const Value& value) {
                recipe.params[variation.param] = value;
                return !param.unmet_need(recipe);
            });
        };
        if (!why.empty() && std::ranges::none_of(sweep.variations, gives_it_effect)) print_warnings({why}, console);
    }
}

lab::Conditions conditions_in(const std::vector<std::string>& texts, const std::vector<lab::Metric>& known,
                              lab::Measured measured) {
    lab::Conditions all;
    for (const std::string& text : texts) {
        const lab::Conditions some = lab::parse_conditions(text, known, measured);
        if (some.empty()) throw UsageError("'{}' names no metric. 'undercroft metrics' lists them.", shortened(text));
        all.insert(all.end(), some.begin(), some.end());
    }
    return all;
}

ExitStatus metrics_command(NoOptions, const Console& console) {
    for (size_t i = 0; i < lab::metric_count; ++i) {
        const auto metric = static_cast<lab::Metric>(i);
        std::vector<std::string> owners;
        for (const std::string& technique : technique_names()) {
            if (std::ranges::count(lab::metrics_of({.technique = technique}), metric) > 0) owners.push_back(technique);
        }
        console.out << fmt::format("{:<16}{}{}\n", name_of(metric), lab::help_of(metric),
                                   owners.size() < techniques().size() ? " For " + listed(owners, "and") + "." : "");
    }
    return ExitStatus::done;
}

}  // namespace undercroft::cli
