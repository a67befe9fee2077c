#pragma once

#include <functional>
#include <stop_token>

#include "lab/metrics.hpp"
#include "lab/running_stats.hpp"

namespace undercroft::lab {

/// One of the things that a recipe can make: the dungeon of a seed, or one level of it.
struct Sample {
    uint32_t seed = 1;
    /// From 0.
    std::optional<int> level;

    friend auto operator<=>(const Sample&, const Sample&) = default;
};

/// "seed 7" or "level 3"
std::string to_text(Sample sample);

struct Samples {
    /// Both ends included.
    uint32_t first_seed = 1;
    uint32_t last_seed = 1;
    /// Each level of each dungeon is measured alone.
    bool by_level = false;

    bool operator==(const Samples&) const = default;
    int64_t seed_count() const { return int64_t{last_seed} - first_seed + 1; }
};

/// A text gives the same shape whatever the seed, so its range is its levels.
bool ranges_over_levels(const Recipe& recipe);
/// What shows a recipe's range: the seeds from 1 to `count`, or else every level of its text.
Samples samples_of(const Recipe& recipe, uint32_t count);

/// A parameter, and the values to try.
struct Variation {
    std::string param;
    std::vector<Value> values;
};

/// What was found out about one sample.
struct SampleResult {
    Sample sample;
    /// One for each variation of the sweep.
    std::vector<Value> values;
    /// Empty if the recipe could not be generated.
    std::optional<MetricValues> measures;
    /// Why it could not, or the first rule that the dungeon breaks. Empty if it is valid.
    std::string failure;
    /// Only if the sweep keeps them. It is the whole dungeon, even where the sample is one level.
    std::shared_ptr<const Dungeon> dungeon;

    bool valid() const { return measures && failure.empty(); }
};

/// "seed 7 with levels=2 and room_size=30". `variations` are its sweep's.
std::string describe(const SampleResult& result, const std::vector<Variation>& variations);

struct Sweep {
    Recipe recipe;
    Samples samples;
    std::vector<Variation> variations;
    /// Threads, with the caller's. 0 is one for each core.
    int jobs = 0;
    bool keep_dungeons = false;

    /// The seeds times each variation's values. Throws a UsageError if that cannot be counted.
    int64_t dungeon_count() const;
};

/// Generates, checks and measures each seed with each mix of the varied values. `take` gets the results on the
/// caller's thread, by seed, then by values with the last variation changing fastest, then by level; it returns false
/// to end the sweep. Memory does not grow with the sweep's length. A stop throws Cancelled.
void run_sweep(const Sweep& sweep, const std::stop_token& stop, const std::function<bool(SampleResult)>& take);

/// Sums up results. Only the valid ones count towards the figures.
class SweepSummary {
public:
    void add(const SampleResult& result);

    int64_t count() const { return count_; }
    int64_t invalid() const { return invalid_; }
    /// Each is 0 while the count is.
    double mean(Metric metric) const { return stats_[metric].mean(); }
    double deviation(Metric metric) const { return std::sqrt(stats_[metric].variance()); }
    int least(Metric metric) const { return static_cast<int>(stats_[metric].least()); }
    int most(Metric metric) const { return static_cast<int>(stats_[metric].most()); }

private:
    int64_t count_ = 0;
    int64_t invalid_ = 0;
    ByMetric<RunningStats> stats_;
};

}  // namespace undercroft::lab
