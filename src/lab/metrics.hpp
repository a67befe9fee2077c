#pragma once

#include "model/dungeon.hpp"

namespace undercroft::lab {

/// Something counted on a finished dungeon. Each is a whole number, and shares are percents.
enum class Metric : uint8_t {
    rooms,
    floor_cells,
    fill,
    loops,
    dead_ends,
    doors,
    locks,
    secrets,
    depth,
    walk_length,
    retraced_share,
    optional_share,
    subpaths,
    repairs,
    holes,
    route_length
};

constexpr auto names_of(Metric) {
    return names("rooms", "floor_cells", "fill", "loops", "dead_ends", "doors", "locks", "secrets", "depth",
                 "walk_length", "retraced_share", "optional_share", "subpaths", "repairs", "holes", "route_length");
}

inline constexpr size_t metric_count = names_of(Metric{}).size();

/// One sentence that defines it.
std::string_view help_of(Metric metric);
/// "%", "cells" or nothing.
std::string_view unit_of(Metric metric);

/// Those that every dungeon has, then the technique's own, then `route_length`.
std::vector<Metric> metrics_of(const Recipe& recipe);
/// Throws a UsageError that lists the known ones.
Metric metric_named(std::string_view name, const std::vector<Metric>& known);

template <class Number>
struct ByMetric {
    std::array<Number, metric_count> values{};

    bool operator==(const ByMetric&) const = default;
    Number& operator[](Metric metric) { return values[static_cast<size_t>(metric)]; }
    Number operator[](Metric metric) const { return values[static_cast<size_t>(metric)]; }
};

using MetricValues = ByMetric<int>;

/// Whether to take the metrics that cost more than all the others together.
struct MetricScope {
    bool walk = true;
    bool route = true;
};

constexpr bool needs_walk(Metric metric) {
    return metric == Metric::walk_length || metric == Metric::retraced_share;
}

/// From the finished geometry alone, so a saved or edited dungeon can be measured too.
MetricValues measure(const Dungeon& dungeon, MetricScope scope = {});

}  // namespace undercroft::lab
