#include "lab/tune.hpp"

#include "base/error.hpp"
#include "base/wording.hpp"
#include "generate/generate.hpp"
#include "generate/techniques.hpp"
#include "lab/param_optimiser.hpp"

namespace undercroft::lab {
namespace {

/// In the units of RecipeEvaluator::cost.
constexpr int64_t validation_budget = 90'000;

void require_valid(const TuningRequest& tuning) {
    if (tuning.targets.empty()) throw UsageError("There is nothing to tune for. Give at least one metric a target.");
    for (const MetricTarget& target : tuning.targets) {
        const std::string_view name = name_of(target.metric);
        metric_named(name, metrics_of(tuning.recipe));
        require_possible(target);
        if (std::ranges::count(tuning.targets, target.metric, &MetricTarget::metric) > 1)
            throw UsageError("{} has two targets. Give it one.", name);
    }
    if (tuning.movable.empty()) throw UsageError("No parameter may move. Choose at least one.");
    std::vector<std::string> tunable;
    const std::vector<Param>& params = technique_named(tuning.recipe.technique).params;
    for (const Param& param : params) {
        if (is_tunable(param, tuning.recipe)) tunable.push_back(param.name);
    }
    for (const std::string& name : tuning.movable) {
        if (std::ranges::find(tunable, name) != tunable.end()) continue;
        if (find_param(params, name))
            throw UsageError("Tuning cannot use {} with these settings. Choose from {}.", name, listed(tunable));
        throw UsageError("{} has no parameter '{}'. {}", tuning.recipe.technique, shortened(name),
                         suggestion(name, tunable));
    }
}

std::string as_mean(double mean) {
    return fmt::format("{:.{}f}", mean, mean < 10 ? 2 : mean < 1000 ? 1 : 0);
}

std::string describe_validation(const TuningRequest& tuning, const MeanEstimate& validated) {
    std::vector<std::string> means;
    for (size_t i = 0; i < validated.means.size(); ++i) {
        means.push_back(fmt::format("{} averages {} (target {})", name_of(tuning.targets[i].metric),
                                    as_mean(validated.means[i]), to_text(tuning.targets[i])));
    }
    const std::string basis =
        ranges_over_levels(tuning.recipe)
            ? fmt::format("Over {}, whose shape no seed changes", tuning.by_level ? "the text's levels" : "the text")
            : fmt::format("On {} that it was not tuned on", counted(validated.count + validated.failures, "seed"));
    return fmt::format("{}, {}.{}", basis, listed(means, "and"),
                       validated.failures > 0 ? fmt::format(" {} gave no valid dungeon.", validated.failures) : "");
}

std::string advice_for(ParamOptimiser::StopReason stop_reason, const ParamOptimiser& optimiser) {
    if (stop_reason == ParamOptimiser::StopReason::out_of_budget)
        return "It was still getting nearer, so tune again from here.";
    if (stop_reason == ParamOptimiser::StopReason::converged)
        return "The seeds differ too much among themselves for a surer aim.";
    const std::vector<std::string> ends = optimiser.params_at_their_limit();
    return fmt::format("{}Let more parameters move, or ease the targets.",
                       ends.empty() ? "" : fmt::format("{} can go no further. ", listed(ends, "and")));
}

}  // namespace

bool is_tunable(const Param& param, const Recipe& recipe) {
    if (param.type == ParamType::text || param.tunable == Tunable::never) return false;
    if (!param.unmet_need(recipe)) return true;
    for (const Param& other : technique_named(recipe.technique).params) {
        std::vector<Value> values(other.choices.begin(), other.choices.end());
        if (other.type == ParamType::whole) values.emplace_back(static_cast<int>(other.max));
        for (const Value& choice : values) {
            Recipe changed = recipe;
            changed.params[other.name] = choice;
            if (!param.unmet_need(changed)) return true;
        }
    }
    return false;
}

std::vector<std::string> usually_moved(const Recipe& recipe) {
    std::vector<std::string> names;
    for (const Param& param : technique_named(recipe.technique).params) {
        if (is_tunable(param, recipe) && param.type != ParamType::flag && param.tunable == Tunable::usually)
            names.push_back(param.name);
    }
    return names;
}

TuningResult tune(const TuningRequest& asked, const std::stop_token& stop,
                  const std::function<void(const TuningResult&)>& report) {
    TuningRequest tuning = asked;
    std::vector<std::string> warnings;
    complete(tuning.recipe, warnings);
    require_valid(tuning);

    RecipeEvaluator evaluator(tuning, stop);
    ParamOptimiser optimiser(tuning, evaluator);
    const ParamOptimiser::StopReason stop_reason = optimiser.search(report);
    const auto is_sure = [](const MeanEstimate& so_far) {
        for (size_t i = 0; i < so_far.means.size(); ++i) {
            if (so_far.standard_errors[i] > 0.01 * std::max(so_far.means[i], 0.5)) return false;
        }
        return so_far.count % 100 == 0;
    };
    const MeanEstimate validated =
        evaluator.estimate(optimiser.recipe(), RecipeEvaluator::TuningStage::validation, validation_budget, is_sure);
    if (validated.count == 0) throw Error("The tuned settings make no valid dungeon. {}", evaluator.last_failure());

    TuningResult tuned{
        .recipe = optimiser.recipe(), .means = validated.means, .tried = evaluator.tried(), .percent = 100};
    tuned.reached = std::ranges::equal(tuning.targets, validated.means, &MetricTarget::is_met_by);
    const std::string_view opening = tuned.reached ? "The targets are met."
                                     : stop_reason == ParamOptimiser::StopReason::stuck
                                         ? "The targets are out of reach."
                                         : "The targets were not reached.";
    tuned.verdict = fmt::format("{} {}", opening, describe_validation(tuning, validated));
    if (!tuned.reached) tuned.verdict += " " + advice_for(stop_reason, optimiser);
    return tuned;
}

}  // namespace undercroft::lab
