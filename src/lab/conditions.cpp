#include "lab/conditions.hpp"

#include <fmt/core.h>

#include <cmath>

#include "base/wording.hpp"

namespace undercroft::lab {

bool Condition::holds_for(double value) const {
    switch (comparison) {
    case Comparison::under: return value < bound;
    case Comparison::at_most: return value <= bound;
    case Comparison::exactly: return value == bound;
    case Comparison::other_than: return value != bound;
    case Comparison::at_least: return value >= bound;
    case Comparison::over: return value > bound;
    }
    return false;
}

std::string to_text(const Conditions& conditions) {
    std::string text;
    for (const Condition& condition : conditions) {
        text += fmt::format("{}{} {} {}", text.empty() ? "" : ", ", name_of(condition.metric),
                            name_of(condition.comparison), condition.bound);
    }
    return text;
}

double miss_of(const Conditions& conditions, const MetricValues& measures) {
    double miss = 0;
    for (const Condition& condition : conditions) {
        if (condition.holds(measures)) continue;
        const bool strict = condition.comparison == Comparison::under || condition.comparison == Comparison::over ||
                            condition.comparison == Comparison::other_than;
        miss += (std::abs(measures[condition.metric] - condition.bound) + strict) /
                std::max(1.0, std::abs(condition.bound));
    }
    return miss;
}

std::string describe_miss(const Conditions& conditions, const MetricValues& measures) {
    std::vector<std::string> failures;
    for (const Condition& condition : conditions) {
        if (condition.holds(measures)) continue;
        failures.push_back(fmt::format("{} is {} (wanted {} {})", name_of(condition.metric), measures[condition.metric],
                                       name_of(condition.comparison), condition.bound));
    }
    return listed(failures, "and");
}

}  // namespace undercroft::lab
