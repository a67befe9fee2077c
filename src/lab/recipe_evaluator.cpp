#include "lab/recipe_evaluator.hpp"

#include "base/error.hpp"
#include "base/parallel.hpp"
#include "generate/generate.hpp"
#include "generate/techniques.hpp"

namespace undercroft::lab {
namespace {

constexpr int cost_of_choosing_a_layout = 60;
constexpr int skeleton_rooms_to_a_laid_one = 25;
constexpr int most_seeds_for_a_mean = 2000;
/// If this many fail before one succeeds, it is the settings that are wrong.
constexpr int most_early_failures = 4;

}  // namespace

bool is_structural(Metric metric) {
    constexpr std::array structural{Metric::rooms,   Metric::loops, Metric::dead_ends, Metric::locks,
                                    Metric::secrets, Metric::depth, Metric::subpaths,  Metric::route_length};
    return std::ranges::find(structural, metric) != structural.end();
}

RecipeEvaluator::Evaluation RecipeEvaluator::evaluate(Recipe recipe, TuningStage stage) const {
    throw_if_stopped(stop_);
    if (stage == TuningStage::search) recipe.params["stock"] = false;
    const auto skeleton = technique_named(recipe.technique).skeleton;
    const bool bare =
        skeleton && recipe.edits.empty() && std::ranges::all_of(tuning_.targets, is_structural, &MetricTarget::metric);
    Evaluation evaluation;
    Dungeon dungeon;
    try {
        dungeon = bare ? skeleton(recipe) : generate(std::move(recipe), {.stop = stop_, .wants_words = false});
    } catch (const Error& error) {
        evaluation.failure = error.what();
        return evaluation;
    }
    for (const LevelEntry& entry : dungeon.levels)
        evaluation.cost += 4 + std::ssize(entry.level->rooms) / 2 + entry.level->extent().area() / 1000;
    if (bare) evaluation.cost = 2 + dungeon.room_count() / skeleton_rooms_to_a_laid_one;
    if (skeleton && !bare) evaluation.cost += cost_of_choosing_a_layout;
    if (const Faults faults = stage == TuningStage::validation && !bare ? check(dungeon) : Faults(); !faults.empty()) {
        evaluation.failure = faults.front().message;
        return evaluation;
    }
    const MetricScope scope{
        .walk = std::ranges::any_of(tuning_.targets, needs_walk, &MetricTarget::metric),
        .route = std::ranges::count(tuning_.targets, Metric::route_length, &MetricTarget::metric) > 0};
    const int parts = tuning_.by_level ? dungeon.level_count() : 1;
    evaluation.scores.resize(tuning_.targets.size());
    for (int part = 0; part < parts; ++part) {
        const MetricValues measures =
            tuning_.by_level ? measure(excerpt_of(dungeon, {part, part}), scope) : measure(dungeon, scope);
        for (size_t i = 0; i < evaluation.scores.size(); ++i)
            evaluation.scores[i] += static_cast<double>(measures[tuning_.targets[i].metric]) / parts;
    }
    return evaluation;
}

void RecipeEvaluator::run(int count, TuningStage stage, const std::function<Recipe(int)>& recipe_for,
                          const std::function<bool(int, const TargetScores&)>& take) {
    // Few, since whatever is begun when `take` has had enough is wasted.
    constexpr int slots_per_thread = 4;
    const auto make = [&](int64_t i) { return evaluate(recipe_for(static_cast<int>(i)), stage); };
    map_in_order(count, tuning_.jobs, slots_per_thread, make, [&](int64_t i, const Evaluation& evaluation) {
        ++tried_;
        cost_ += evaluation.cost;
        if (evaluation.scores.empty()) last_failure_ = evaluation.failure;
        return take(static_cast<int>(i), evaluation.scores);
    });
}

MeanEstimate RecipeEvaluator::estimate(const Recipe& recipe, TuningStage stage, int64_t cost_limit,
                                       const std::function<bool(const MeanEstimate&)>& enough) {
    const auto seeded = [&](int number) {
        Recipe one = recipe;
        one.seed = stage == TuningStage::search ? search_seed(number) : number + 1;
        return one;
    };
    const int64_t last_cost = cost_ + cost_limit;
    MeanEstimate estimate;
    std::vector<RunningStats> stats(tuning_.targets.size());
    run(ranges_over_levels(recipe) ? 1 : most_seeds_for_a_mean, stage, seeded, [&](int, const TargetScores& scores) {
        if (scores.empty()) return ++estimate.failures < most_early_failures + 4 * estimate.count;
        ++estimate.count;
        estimate.means.resize(scores.size());
        estimate.standard_errors.resize(scores.size());
        for (size_t i = 0; i < scores.size(); ++i) {
            stats[i].add(scores[i]);
            estimate.means[i] = stats[i].mean();
            estimate.standard_errors[i] = stats[i].standard_error();
        }
        return estimate.count < 4 || (cost_ < last_cost && !enough(estimate));
    });
    return estimate;
}

}  // namespace undercroft::lab
