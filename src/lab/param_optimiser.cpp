#include "lab/param_optimiser.hpp"

#include "base/error.hpp"
#include "base/random.hpp"
#include "generate/techniques.hpp"
#include "lab/response.hpp"

namespace undercroft::lab {
namespace {

// In the units of RecipeEvaluator::cost.
constexpr int64_t search_budget = 250'000;
constexpr int64_t estimate_budget = 60'000;
constexpr int64_t slopes_budget = 12'000;

/// Well inside the 10% that is promised, since fresh seeds will give slightly different means.
constexpr double near_enough = 0.03;
constexpr double sure_enough = 0.02;
constexpr int most_probe_pairs = 250;
constexpr double longest_step_in_strides = 3;
/// Errors are logarithms, since most metrics grow by ratio. This keeps a mean of 0 from being infinitely far.
constexpr double log_offset = 0.3;

double weight_of(double aim) {
    return (aim + log_offset) / std::max(aim, 0.5);
}

double error_from(double aim, double mean) {
    return weight_of(aim) * std::log((std::max(mean, 0.0) + log_offset) / (aim + log_offset));
}

}  // namespace

ParamOptimiser::ParamOptimiser(const TuningRequest& tuning, RecipeEvaluator& evaluator)
    : tuning_(tuning), evaluator_(evaluator), recipe_(tuning.recipe) {
    for (const Param& param : technique_named(recipe_.technique).params) {
        if (std::ranges::find(tuning.movable, param.name) == tuning.movable.end()) continue;
        if (param.type == ParamType::whole || param.type == ParamType::real) {
            axes_.emplace_back(param);
        } else {
            for (const Value& value : values_across(param, 0)) {
                if (!recipe_.param_is(param.name, value)) untried_choices_.emplace_back(param.name, value);
            }
        }
    }
}

double ParamOptimiser::error_of(size_t target, double mean) const {
    return error_from(tuning_.targets[target].aim_from(mean), mean);
}

bool ParamOptimiser::is_well_within_bounds(size_t target, double mean, double leeway) const {
    return !tuning_.targets[target].is_exact() && error_of(target, std::max(0.0, mean - leeway)) == 0 &&
           error_of(target, mean + leeway) == 0;
}

double ParamOptimiser::distance_of(const MeanEstimate& estimate) const {
    // Settings that often fail are no answer, however good the dungeons that they do make.
    if (estimate.count == 0 || estimate.failures * 20 > estimate.count) return HUGE_VAL;
    double sum = 0;
    for (size_t i = 0; i < estimate.means.size(); ++i) sum += std::pow(error_of(i, estimate.means[i]), 2);
    return std::sqrt(sum);
}

bool ParamOptimiser::has_converged() const {
    for (size_t i = 0; i < here_.means.size(); ++i) {
        if (std::abs(error_of(i, here_.means[i])) > near_enough) return false;
        if (!tuning_.targets[i].is_exact() && !tuning_.targets[i].is_met_by(here_.means[i])) return false;
    }
    return true;
}

MeanEstimate ParamOptimiser::estimate(const Recipe& recipe) {
    // Far from the targets a rough mean will do, and so it will for a recipe that is plainly worse than this one.
    return evaluator_.estimate(
        recipe, RecipeEvaluator::TuningStage::search, estimate_budget, [&](const MeanEstimate& so_far) {
            if (so_far.count < 32) return false;
            const double distance = distance_of(so_far);
            for (size_t i = 0; i < so_far.means.size(); ++i) {
                if (is_well_within_bounds(i, so_far.means[i], 3 * so_far.standard_errors[i])) continue;
                const double aim = tuning_.targets[i].aim_from(so_far.means[i]);
                const double uncertainty =
                    error_from(aim, so_far.means[i] + so_far.standard_errors[i]) - error_from(aim, so_far.means[i]);
                if (uncertainty > std::max(sure_enough, distance / 5)) return false;
            }
            return true;
        });
}

bool ParamOptimiser::adopt_if_better(const Recipe& candidate) {
    if (candidate.params == recipe_.params) return false;
    MeanEstimate there = estimate(candidate);
    if (distance_of(there) >= distance_of(here_)) return false;
    recipe_ = candidate;
    here_ = std::move(there);
    return true;
}

double ParamOptimiser::strides_of(const Recipe& recipe, size_t axis) const {
    return axes_[axis].position_of(recipe.params.at(axes_[axis].param().name)) / axes_[axis].stride();
}

/// Probes come in pairs that share a seed and are nudged opposite ways.
Recipe ParamOptimiser::nudged(int probe, double reach) const {
    Recipe recipe = recipe_;
    recipe.seed = RecipeEvaluator::search_seed(probes_ + probe / 2);
    Random random(recipe.seed, "tuning");
    for (size_t i = 0; i < axes_.size(); ++i) {
        const ParamAxis& axis = axes_[i];
        // Leaving some alone lets most probes past a pair of parameters that must not cross.
        const int direction = random.between(-1, 1) * (probe % 2 == 0 ? 1 : -1);
        if (direction == 0) continue;
        Value& value = recipe.params[axis.param().name];
        Value moved = axis.value_at((strides_of(recipe_, i) + direction * reach) * axis.stride());
        if (const int* whole = std::get_if<int>(&value); whole && moved == value)
            moved = static_cast<int>(std::clamp<double>(*whole + direction, axis.param().min, axis.param().max));
        value = moved;
    }
    return recipe;
}

void ParamOptimiser::fit_slopes(double reach) {
    const size_t target_count = tuning_.targets.size();
    const size_t fewest_pairs = axes_.size() + 8;
    const int64_t last_cost = evaluator_.cost() + slopes_budget;
    Matrix nudges;
    Matrix changes(target_count);
    TargetScores sums(target_count);
    TargetScores first;
    const auto take = [&](int probe, const TargetScores& scores) {
        if (probe % 2 == 0) first = scores;
        if (probe % 2 == 0 || first.empty() || scores.empty()) return true;
        const Recipe one = nudged(probe - 1, reach);
        const Recipe other = nudged(probe, reach);
        MatrixRow& nudge = nudges.emplace_back();
        for (size_t i = 0; i < axes_.size(); ++i) nudge.push_back(strides_of(one, i) - strides_of(other, i));
        for (size_t i = 0; i < target_count; ++i) {
            changes[i].push_back(first[i] - scores[i]);
            sums[i] += first[i] + scores[i];
        }
        return nudges.size() < fewest_pairs || evaluator_.cost() < last_cost;
    };
    evaluator_.run(
        2 * most_probe_pairs, RecipeEvaluator::TuningStage::search, [&](int probe) { return nudged(probe, reach); },
        take);
    probes_ += most_probe_pairs;

    const double probe_count = std::max(1.0, 2.0 * static_cast<double>(nudges.size()));
    const LeastSquares fit(std::move(nudges), axes_.size(), 0.01);
    slopes_.clear();
    for (size_t i = 0; i < target_count; ++i) {
        MatrixRow slopes = fit.solve(changes[i]);
        const MatrixRow standard_errors = fit.standard_errors(changes[i], slopes);
        const double mean = std::max(sums[i] / probe_count, 0.0);
        const double scale = weight_of(tuning_.targets[i].aim_from(mean)) / (mean + log_offset);
        // A slope that may be mere noise would move a parameter that has nothing to do with the targets.
        for (size_t j = 0; j < slopes.size(); ++j)
            slopes[j] *= std::abs(slopes[j]) > 2.3 * standard_errors[j] ? scale : 0;
        slopes_.push_back(std::move(slopes));
    }
}

/// The least movement that would meet the targets if the slopes held. Parameters are settled one at a time, first those
/// that hit an end and then the coarsest, so that the others make up for the rounding.
Recipe ParamOptimiser::stepped(double step_scale, std::optional<size_t> held) const {
    Recipe next = recipe_;
    Matrix slopes = slopes_;
    MatrixRow wanted;
    const double shortening = step_scale / std::max(1.0, distance_of(here_) / 1.5);
    for (size_t i = 0; i < slopes.size(); ++i) wanted.push_back(-error_of(i, here_.means[i]) * shortening);
    // A mean that has room on both sides need not be held where it is.
    for (size_t i = 0; i < slopes.size(); ++i) {
        if (is_well_within_bounds(i, here_.means[i], 0.1 * here_.means[i])) std::ranges::fill(slopes[i], 0);
    }
    for (MatrixRow& row : slopes) {
        if (held) row[*held] = 0;
    }
    for (size_t round = 0; round < axes_.size(); ++round) {
        const MatrixRow moves = LeastSquares(slopes, axes_.size(), 1e-4).solve(wanted);
        size_t worst = 0;
        double worst_loss = -1;
        Value settled;
        for (size_t i = 0; i < axes_.size(); ++i) {
            double pull = 0;
            for (const MatrixRow& row : slopes) pull += std::abs(row[i]);
            if (pull == 0) continue;
            const double longest = longest_step_in_strides * step_scale;
            const double from = strides_of(recipe_, i);
            const Value value = axes_[i].value_at((from + std::clamp(moves[i], -longest, longest)) * axes_[i].stride());
            const double loss = pull * std::abs(axes_[i].position_of(value) / axes_[i].stride() - from - moves[i]);
            if (loss > worst_loss) std::tie(worst, worst_loss, settled) = std::tuple(i, loss, value);
        }
        if (worst_loss < 0) break;
        next.params[axes_[worst].param().name] = settled;
        const double move = strides_of(next, worst) - strides_of(recipe_, worst);
        for (size_t i = 0; i < slopes.size(); ++i) wanted[i] -= std::exchange(slopes[i][worst], 0) * move;
    }
    return next;
}

bool ParamOptimiser::step() {
    const auto can_be_made = [&](const Recipe& recipe) {
        bool made = false;
        evaluator_.run(
            1, RecipeEvaluator::TuningStage::search, [&](int) { return recipe; },
            [&](int, const TargetScores& scores) { return made = !scores.empty(); });
        return made;
    };
    for (const double step_scale : {1.0, 0.5}) {
        Recipe next = stepped(step_scale, {});
        // Where two settings would contradict, one of them stays.
        for (size_t held = 0; held < axes_.size() && !can_be_made(next); ++held) next = stepped(step_scale, held);
        if (adopt_if_better(next)) return true;
    }
    return false;
}

/// Another choice may be worse at first and better once the parameters suit it, so it gets a few steps to show that.
void ParamOptimiser::try_other_choices() {
    constexpr int steps_on_trial = 3;
    const auto before = std::tuple(recipe_, here_, slopes_);
    const double distance_before = distance_of(here_);
    while (!untried_choices_.empty() && evaluator_.cost() < budget_) {
        recipe_.params[untried_choices_.front().first] = untried_choices_.front().second;
        untried_choices_.pop_front();
        here_ = estimate(recipe_);
        const auto is_better = [&] { return distance_of(here_) < 0.9 * distance_before; };
        // The same means on the same seeds: this choice has no bearing on the targets.
        bool promising = here_.count > 0 && !axes_.empty() && here_.means != std::get<MeanEstimate>(before).means;
        for (int steps = 0; steps < steps_on_trial && promising && !is_better(); ++steps) {
            fit_slopes(1);
            promising = step();
        }
        if (is_better()) return;
        std::tie(recipe_, here_, slopes_) = before;
    }
}

ParamOptimiser::StopReason ParamOptimiser::search(const std::function<void(const TuningResult&)>& report) {
    here_ = estimate(recipe_);
    if (here_.count == 0)
        throw UsageError("These settings make no dungeon to start from. {}", evaluator_.last_failure());
    // A whole book may cost more than the budget for each try.
    budget_ = std::max(search_budget, 120 * evaluator_.cost() / evaluator_.tried());
    // When nothing helps, longer nudges may find a slope beyond a flat stretch.
    constexpr std::array reaches{1.0, 2.0, 1.0, 4.0};
    size_t setbacks = 0;
    for (bool slopes_hold = false;;) {
        if (report) {
            const int percent = static_cast<int>(std::min<int64_t>(90, 90 * evaluator_.cost() / budget_));
            report({.recipe = recipe_, .means = here_.means, .tried = evaluator_.tried(), .percent = percent});
        }
        if (has_converged()) return StopReason::converged;
        if (setbacks == reaches.size()) return StopReason::stuck;
        if (evaluator_.cost() > budget_) return setbacks > 0 ? StopReason::stuck : StopReason::out_of_budget;
        const double before = distance_of(here_);
        const bool fresh = !slopes_hold;
        if (fresh && !axes_.empty()) fit_slopes(reaches[setbacks]);
        if (!axes_.empty()) step();
        const auto has_gained = [&] { return distance_of(here_) < 0.95 * before; };
        if (fresh && !has_gained() && before > 2 * near_enough) try_other_choices();
        slopes_hold = distance_of(here_) < std::max(0.7 * before, before - 0.5);
        if (fresh) setbacks = has_gained() ? 0 : setbacks + 1;
    }
}

std::vector<std::string> ParamOptimiser::params_at_their_limit() const {
    std::vector<std::string> names;
    for (size_t i = 0; i < axes_.size(); ++i) {
        double push = 0;
        for (size_t target = 0; target < slopes_.size(); ++target)
            push -= slopes_[target][i] * error_of(target, here_.means[target]);
        const std::string& name = axes_[i].param().name;
        if (push != 0 && recipe_.params.at(name) == axes_[i].value_at(push > 0 ? 1 : 0)) names.push_back(name);
    }
    return names;
}

}  // namespace undercroft::lab
