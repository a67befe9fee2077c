#pragma once

#include "generate/regions/keywords.hpp"
#include "lab/conditions.hpp"
#include "lab/sweep.hpp"

/// What is looked for among a sweep's results. Each of these is fed from run_sweep's `take`.
namespace undercroft::lab {

/// Tells which results meet the conditions, and keeps the nearest miss.
class SeedSearch {
public:
    explicit SeedSearch(Conditions conditions = {}) : conditions_(std::move(conditions)) {}

    /// Whether it is valid and meets every condition.
    bool consider(const SampleResult& result);

    int64_t tried() const { return tried_; }
    int64_t found() const { return found_; }
    /// The valid result that failed by least, and the earliest of those.
    const std::optional<SampleResult>& nearest_miss() const { return nearest_miss_; }
    /// "Found 3 in 1,000 seeds.", or how many were tried and what the nearest miss lacks. `variations` are the sweep's.
    std::string outcome(const std::vector<Variation>& variations = {}) const;

private:
    Conditions conditions_;
    int64_t tried_ = 0;
    int64_t found_ = 0;
    bool by_level_ = false;
    std::optional<SampleResult> nearest_miss_;
    double least_miss_ = 0;
    std::string first_failure_;
};

/// A room design that the catalog lacks, over many dungeons.
struct MissingDesign {
    /// The keywords that no design carries together.
    regions::Keywords missing;
    /// Every keyword of the rooms that wait for it.
    regions::Keywords wanted;
    int64_t dungeons = 0;
    int64_t rooms = 0;
    /// The first that lacks it.
    Sample example;
};

class MissingDesigns {
public:
    /// The sweep must keep its dungeons.
    void add(const SampleResult& result);

    int64_t samples_seen() const { return seen_; }
    /// Those that most dungeons lack come first, then those with most rooms.
    std::vector<MissingDesign> commonest_first() const;

private:
    int64_t seen_ = 0;
    /// By their missing keywords, sorted.
    std::map<regions::Keywords, MissingDesign> designs_;
};

}  // namespace undercroft::lab
