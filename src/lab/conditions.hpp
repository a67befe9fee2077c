#pragma once

#include "lab/metrics.hpp"

namespace undercroft::lab {

enum class Comparison : uint8_t { under, at_most, exactly, other_than, at_least, over };
constexpr auto names_of(Comparison) {
    return names("<", "<=", "=", "!=", ">=", ">");
}

struct Condition {
    Metric metric = Metric::rooms;
    Comparison comparison = Comparison::exactly;
    double bound = 0;

    bool operator==(const Condition&) const = default;
    bool holds_for(double value) const;
    bool holds(const MetricValues& measures) const { return holds_for(measures[metric]); }
};

/// All of them must hold.
using Conditions = std::vector<Condition>;

/// A dungeon's metrics are whole numbers, and their means need not be.
enum class Measured : uint8_t { dungeon, mean };

/// Reads "loops>=3, rooms<30" or "at least 3 loops and 2 locks, under 30 rooms". An empty text gives none.
/// A UsageError says what was not understood.
Conditions parse_conditions(std::string_view text, const std::vector<Metric>& known,
                            Measured measured = Measured::dungeon);

/// "loops >= 3, rooms < 30", which reads back as the same conditions.
std::string to_text(const Conditions& conditions);

/// 0 if all hold. Otherwise the sum of the shortfalls, each as a share of its bound.
double miss_of(const Conditions& conditions, const MetricValues& measures);

/// The conditions that fail: "loops is 2 (wanted >= 3)".
std::string describe_miss(const Conditions& conditions, const MetricValues& measures);

}  // namespace undercroft::lab
