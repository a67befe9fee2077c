#pragma once

#include "charts/plots/thumbnails.hpp"
#include "lab/response.hpp"
#include "lab/search.hpp"
#include "sandbox/lab/trickle.hpp"

// The lab's background work. None of it knows the window.
namespace undercroft::sandbox::trials {

/// A recipe whose seed is beside the point. One pointer stands for as long as no slider moves.
using Settings = std::shared_ptr<const Recipe>;

/// Whether the two have the same range of dungeons.
bool same_settings(const Recipe& a, const Recipe& b);

/// One dungeon, or one level of a text.
struct Specimen {
    Settings settings;
    lab::Sample sample;
    lab::MetricValues measures;
    /// Kept only for a level, since all the levels of a text share one.
    std::shared_ptr<const Dungeon> dungeon;

    bool operator==(const Specimen& other) const { return settings == other.settings && sample == other.sample; }
    Recipe recipe() const;
};

/// By a metric, or else as they come. Equals keep their order.
struct Order {
    std::optional<lab::Metric> metric;
    bool backwards = false;

    bool operator==(const Order&) const = default;
};

std::vector<Specimen> in_order(std::vector<Specimen> specimens, Order order);

/// What some settings can make.
struct Census {
    Settings settings;
    std::vector<Specimen> specimens;
    /// Those left out, since they could not be made or failed the check, and what was wrong with the first.
    int spoilt = 0;
    std::string trouble;
    lab::MissingDesigns designs;

    std::vector<double> values_of(lab::Metric metric) const;
    double mean(lab::Metric metric) const;
    /// "1,000 seeds" or "12 levels"
    std::string extent() const;
};

struct CensusRequest {
    Settings settings;
    uint32_t seeds = 0;
    /// If it is of the same settings, the work carries on from where it got to.
    std::shared_ptr<const Census> earlier;

    bool operator==(const CensusRequest& other) const { return settings == other.settings && seeds == other.seeds; }
};

Census take_census(const CensusRequest& request, const std::stop_token& stop, Post<Census>& post);

struct Hunt {
    Settings settings;
    lab::Conditions conditions;
    lab::Search search;
    std::vector<Specimen> found;
    std::optional<Specimen> nearest_miss;

    /// The metrics to show under its thumbnails. While nothing is found, those that the nearest miss fails come first.
    std::vector<lab::Metric> telling_metrics() const;
};

struct HuntRequest {
    Settings settings;
    lab::Conditions conditions;
    /// It ends after this many seeds or this many finds.
    uint32_t seeds = 0;
    int finds = 0;
    /// If it is of the same settings and conditions, the work carries on from where it got to.
    std::shared_ptr<const Hunt> earlier;

    bool operator==(const HuntRequest& other) const {
        return settings == other.settings && conditions == other.conditions && seeds == other.seeds &&
               finds == other.finds;
    }
};

Hunt hunt(const HuntRequest& request, const std::stop_token& stop, Post<Hunt>& post);

struct CurveRequest {
    /// With the parameter at its default, so that moving it asks nothing new.
    Recipe recipe;
    std::string param;

    bool operator==(const CurveRequest& other) const {
        return param == other.param && same_settings(recipe, other.recipe);
    }
};

struct Curves {
    const Param* param = nullptr;
    std::vector<lab::Response> responses;
};

inline constexpr int curve_seeds = 40;
/// Evenly along its slider, or each of its choices.
std::vector<Value> stops_of(const Param& param);
Curves trace_curves(const CurveRequest& request, const std::stop_token& stop, Post<Curves>& post);

/// The same specimens with their measures. One that can no longer be made has zeros.
std::vector<Specimen> measured(std::vector<Specimen> specimens, const std::stop_token& stop);

/// Null if it cannot be made.
std::shared_ptr<const Picture> thumbnail_of(const Specimen& specimen, Point size, const std::stop_token& stop);

}  // namespace undercroft::sandbox::trials
