#pragma once

#include "charts/plots/thumbnails.hpp"
#include "lab/response.hpp"
#include "lab/search.hpp"
#include "sandbox/state/progressive_job.hpp"

// The lab's background work. None of it knows the window.
namespace undercroft::sandbox::lab_tool {

/// A recipe whose seed is beside the point. One pointer stands for as long as no slider moves.
using SharedRecipe = std::shared_ptr<const Recipe>;

/// Whether the two have the same range of dungeons.
bool same_settings(const Recipe& a, const Recipe& b);

/// One dungeon, or one level of a text.
struct SweepItem {
    SharedRecipe settings;
    lab::Sample sample;
    lab::MetricValues measures;
    /// Kept only for a level, since all the levels of a text share one.
    std::shared_ptr<const Dungeon> dungeon;

    bool operator==(const SweepItem& other) const { return settings == other.settings && sample == other.sample; }
    Recipe recipe() const;
};

/// By a metric, or else as they come. Equals keep their order.
struct SortOrder {
    std::optional<lab::Metric> metric;
    bool backwards = false;

    bool operator==(const SortOrder&) const = default;
};

std::vector<SweepItem> in_order(std::vector<SweepItem> items, SortOrder order);

/// What some settings can make.
struct SweepResults {
    SharedRecipe settings;
    std::vector<SweepItem> items;
    /// Those left out, since they could not be made or failed the check, and what was wrong with the first.
    int rejected = 0;
    std::string first_problem;
    lab::MissingDesigns designs;

    std::vector<double> values_of(lab::Metric metric) const;
    double mean(lab::Metric metric) const;
    /// "1,000 seeds" or "12 levels"
    std::string extent() const;
};

struct SweepRequest {
    SharedRecipe settings;
    uint32_t seeds = 0;
    /// If it is of the same settings, the work carries on from where it got to.
    std::shared_ptr<const SweepResults> earlier;

    bool operator==(const SweepRequest& other) const { return settings == other.settings && seeds == other.seeds; }
};

SweepResults sweep_seeds(const SweepRequest& request, const std::stop_token& stop,
                         ResultPublisher<SweepResults>& publish);

struct SearchResults {
    SharedRecipe settings;
    lab::Conditions conditions;
    lab::SeedSearch search;
    std::vector<SweepItem> found;
    std::optional<SweepItem> nearest_miss;

    /// The metrics to show under its thumbnails. While nothing is found, those that the nearest miss fails come first.
    std::vector<lab::Metric> metrics_to_show() const;
};

struct SearchRequest {
    SharedRecipe settings;
    lab::Conditions conditions;
    /// It ends after this many seeds or this many finds.
    uint32_t seeds = 0;
    int finds = 0;
    /// If it is of the same settings and conditions, the work carries on from where it got to.
    std::shared_ptr<const SearchResults> earlier;

    bool operator==(const SearchRequest& other) const {
        return settings == other.settings && conditions == other.conditions && seeds == other.seeds &&
               finds == other.finds;
    }
};

SearchResults search_seeds(const SearchRequest& request, const std::stop_token& stop,
                           ResultPublisher<SearchResults>& publish);

struct CurveRequest {
    /// With the parameter at its default, so that moving it asks nothing new.
    Recipe recipe;
    std::string param;

    bool operator==(const CurveRequest& other) const {
        return param == other.param && same_settings(recipe, other.recipe);
    }
};

struct ResponseCurves {
    const Param* param = nullptr;
    std::vector<lab::ResponsePoint> responses;
};

inline constexpr int curve_seeds = 40;
/// Evenly along its slider, or each of its choices.
std::vector<Value> stops_of(const Param& param);
ResponseCurves trace_curves(const CurveRequest& request, const std::stop_token& stop,
                            ResultPublisher<ResponseCurves>& publish);

/// The same items with their measures. One that can no longer be made has zeros.
std::vector<SweepItem> measured(std::vector<SweepItem> items, const std::stop_token& stop);

/// Null if it cannot be made.
std::shared_ptr<const Picture> thumbnail_of(const SweepItem& item, Point size, const std::stop_token& stop);

}  // namespace undercroft::sandbox::lab_tool
