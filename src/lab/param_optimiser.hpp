#pragma once

#include <deque>

#include "lab/least_squares.hpp"
#include "lab/param_axis.hpp"
#include "lab/recipe_evaluator.hpp"

namespace undercroft::lab {

/// The search behind `tune`: Gauss-Newton steps on slopes that are fitted to many dungeons, each with every parameter
/// nudged at random. So each dungeon tells something of every parameter, and the cost hardly grows with their number.
class ParamOptimiser {
public:
    /// The tuning's recipe is complete, and its movable parameters exist.
    ParamOptimiser(const TuningRequest& tuning, RecipeEvaluator& evaluator);

    enum class StopReason : uint8_t { converged, stuck, out_of_budget };
    StopReason search(const std::function<void(const TuningResult&)>& report);

    const Recipe& recipe() const { return recipe_; }
    /// The parameters that would help if their range went on.
    std::vector<std::string> params_at_their_limit() const;

private:
    /// Roughly how far a mean is from its target, as a signed share of it.
    double error_of(size_t target, double mean) const;
    bool is_well_within_bounds(size_t target, double mean, double leeway) const;
    double distance_of(const MeanEstimate& estimate) const;
    bool has_converged() const;
    MeanEstimate estimate(const Recipe& recipe);
    bool adopt_if_better(const Recipe& candidate);

    Recipe nudged(int probe, double reach) const;
    void fit_slopes(double reach);
    Recipe stepped(double step_scale, std::optional<size_t> held) const;
    bool step();
    void try_other_choices();

    /// Where a recipe has this parameter, in strides.
    double strides_of(const Recipe& recipe, size_t axis) const;

    const TuningRequest& tuning_;
    RecipeEvaluator& evaluator_;
    std::vector<ParamAxis> axes_;
    std::deque<std::pair<std::string, Value>> untried_choices_;
    Recipe recipe_;
    MeanEstimate here_;
    /// For each target and parameter, how much the error changes in one stride.
    Matrix slopes_;
    int64_t probes_ = 0;
    int64_t budget_ = 0;
};

}  // namespace undercroft::lab
