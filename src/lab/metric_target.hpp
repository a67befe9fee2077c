#pragma once

#include <string>
#include <vector>

#include "lab/conditions.hpp"

namespace undercroft::lab {

/// What a metric's mean over many seeds should be: a number, or within one or two bounds.
struct MetricTarget {
    MetricTarget(Metric of, double mean) : metric(of), conditions{{of, Comparison::exactly, mean}} {}
    explicit MetricTarget(const Condition& first) : metric(first.metric), conditions{first} {}
    bool operator==(const MetricTarget&) const = default;

    Metric metric;
    /// One that is exact, or a lower bound, an upper bound or both.
    Conditions conditions;

    bool is_exact() const { return conditions[0].comparison == Comparison::exactly; }
    /// A number is met within 10%, or within 0.05 near 0. A bound must hold.
    bool is_met_by(double mean) const;
    /// The nearest mean that is worth stopping at. It keeps a little within the bounds, for the sake of other seeds.
    double aim_from(double mean) const;
};

/// "12", "8..10", "<15"
std::string to_text(const MetricTarget& target);

/// Gathers each metric's bounds into one target. Throws a UsageError for what cannot be aimed at.
std::vector<MetricTarget> targets_from(const Conditions& conditions);

/// Throws a UsageError unless some mean could meet it.
void require_possible(const MetricTarget& target);

}  // namespace undercroft::lab
