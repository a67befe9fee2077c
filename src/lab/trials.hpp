#pragma once

#include "lab/tune.hpp"

namespace undercroft::lab {

/// One number for each target of a tuning.
using Scores = std::vector<double>;

/// The targets' metrics over some seeds of one recipe.
struct Estimate {
    /// Of the dungeons that could be made. If there is none, the rest is empty.
    int count = 0;
    int failures = 0;
    Scores means;
    /// The standard error of each mean.
    Scores doubts;
};

/// Whether a metric depends only on which rooms lead to which, and not on where they lie.
bool is_structural(Metric metric);

/// Generates the dungeons that a tuning asks for, and counts their cost. Work is bounded by that count rather than by
/// a clock, so a tuning gives the same result on any machine.
class Trials {
public:
    /// A search leaves out the stocking and the check, which change no metric. Where a mission's skeleton has the
    /// same metrics as the mission, both use that.
    enum class Purpose : uint8_t { search, judgement };

    Trials(const Tuning& tuning, std::stop_token stop) : tuning_(tuning), stop_(std::move(stop)) {}

    /// Scores recipe_for(0), recipe_for(1)… and hands them over in order, until `take` returns false. A recipe that
    /// gives no valid dungeon has no scores.
    void run(int count, Purpose purpose, const std::function<Recipe(int)>& recipe_for,
             const std::function<bool(int, const Scores&)>& take);

    /// Takes seeds until `enough` says so or their cost passes the limit. The two purposes share no seed.
    Estimate estimate(const Recipe& recipe, Purpose purpose, int64_t cost_limit,
                      const std::function<bool(const Estimate&)>& enough);

    /// The search's nth seed.
    static uint32_t search_seed(int64_t number) { return 0x8000'0000U + static_cast<uint32_t>(number); }

    int64_t tried() const { return tried_; }
    /// In units of about the work of laying one room.
    int64_t cost() const { return cost_; }
    /// Why the last failure failed.
    const std::string& trouble() const { return trouble_; }

private:
    struct Outcome {
        Scores scores;
        std::string trouble;
        int64_t cost = 1;
    };

    Outcome outcome_of(Recipe recipe, Purpose purpose) const;

    const Tuning& tuning_;
    std::stop_token stop_;
    int64_t tried_ = 0;
    int64_t cost_ = 0;
    std::string trouble_;
};

}  // namespace undercroft::lab
