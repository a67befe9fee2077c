#pragma once

#include "lab/tune.hpp"

namespace undercroft::lab {

/// One number for each target of a tuning.
using TargetScores = std::vector<double>;

/// The targets' metrics over some seeds of one recipe.
struct MeanEstimate {
    /// Of the dungeons that could be made. If there is none, the rest is empty.
    int count = 0;
    int failures = 0;
    TargetScores means;
    /// The standard error of each mean.
    TargetScores standard_errors;
};

/// Whether a metric depends only on which rooms lead to which, and not on where they lie.
bool is_structural(Metric metric);

/// Generates the dungeons that a tuning asks for, and counts their cost. Work is bounded by that count rather than by
/// a clock, so a tuning gives the same result on any machine.
class RecipeEvaluator {
public:
    /// A search leaves out the stocking and the check, which change no metric. Where a mission's skeleton has the
    /// same metrics as the mission, both use that.
    enum class TuningStage : uint8_t { search, validation };

    RecipeEvaluator(const TuningRequest& tuning, std::stop_token stop) : tuning_(tuning), stop_(std::move(stop)) {}

    /// Scores recipe_for(0), recipe_for(1)… and hands them over in order, until `take` returns false. A recipe that
    /// gives no valid dungeon has no scores.
    void run(int count, TuningStage stage, const std::function<Recipe(int)>& recipe_for,
             const std::function<bool(int, const TargetScores&)>& take);

    /// Takes seeds until `enough` says so or their cost passes the limit. The two stages share no seed.
    MeanEstimate estimate(const Recipe& recipe, TuningStage stage, int64_t cost_limit,
                          const std::function<bool(const MeanEstimate&)>& enough);

    /// The search's nth seed.
    static uint32_t search_seed(int64_t number) { return 0x8000'0000U + static_cast<uint32_t>(number); }

    int64_t tried() const { return tried_; }
    /// In units of about the work of laying one room.
    int64_t cost() const { return cost_; }
    /// Why the last failure failed.
    const std::string& last_failure() const { return last_failure_; }

private:
    struct Evaluation {
        TargetScores scores;
        std::string failure;
        int64_t cost = 1;
    };

    Evaluation evaluate(Recipe recipe, TuningStage stage) const;

    const TuningRequest& tuning_;
    std::stop_token stop_;
    int64_t tried_ = 0;
    int64_t cost_ = 0;
    std::string last_failure_;
};

}  // namespace undercroft::lab
