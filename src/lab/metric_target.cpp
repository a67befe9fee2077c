#include "lab/metric_target.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "base/error.hpp"

namespace undercroft::lab {
namespace {

bool is_lower_bound(const Condition& condition) {
    return condition.comparison == Comparison::at_least || condition.comparison == Comparison::over;
}

}  // namespace

bool MetricTarget::is_met_by(double mean) const {
    if (is_exact()) return std::abs(mean - conditions[0].bound) <= std::max(0.1 * conditions[0].bound, 0.05);
    return std::ranges::all_of(conditions, [&](const Condition& condition) { return condition.holds_for(mean); });
}

double MetricTarget::aim_from(double mean) const {
    if (is_exact()) return conditions[0].bound;
    double low = 0;
    double high = HUGE_VAL;
    for (const Condition& condition : conditions) (is_lower_bound(condition) ? low : high) = condition.bound;
    const double widest_margin = (high - low) * 0.4;
    for (const Condition& condition : conditions) {
        const double margin = std::min(0.07 * (condition.bound + 1), widest_margin);
        if (!is_lower_bound(condition)) {
            mean = std::min(mean, high - margin);
        } else if (!condition.holds_for(0)) {
            mean = std::max(mean, low + margin);
        }
    }
    return mean;
}

std::string to_text(const MetricTarget& target) {
    const Conditions& conditions = target.conditions;
    if (target.is_exact()) return fmt::format("{}", conditions[0].bound);
    if (conditions.size() == 2 && conditions[0].comparison == Comparison::at_least &&
        conditions[1].comparison == Comparison::at_most)
        return fmt::format("{}..{}", conditions[0].bound, conditions[1].bound);
    std::string text;
    for (const Condition& condition : conditions)
        text += fmt::format("{}{}{}", text.empty() ? "" : ", ", name_of(condition.comparison), condition.bound);
    return text;
}

std::vector<MetricTarget> targets_from(const Conditions& conditions) {
    std::vector<MetricTarget> targets;
    for (const Condition& condition : conditions) {
        const std::string_view name = name_of(condition.metric);
        if (condition.comparison == Comparison::other_than)
            throw UsageError("A target is a mean, a range or a bound. Write it like {0}=9, {0}=8..10 or '{0}<15'.",
                             name);
        const auto target = std::ranges::find(targets, condition.metric, &MetricTarget::metric);
        if (target == targets.end()) {
            targets.emplace_back(condition);
            continue;
        }
        Conditions& bounds = target->conditions;
        if (target->is_exact() || condition.comparison == Comparison::exactly || bounds.size() > 1 ||
            is_lower_bound(bounds[0]) == is_lower_bound(condition))
            throw UsageError("{} has two targets. Give it one.", name);
        bounds.insert(is_lower_bound(condition) ? bounds.begin() : bounds.end(), condition);
        if (bounds[0].bound == bounds[1].bound && target->is_met_by(condition.bound))
            *target = {condition.metric, condition.bound};
    }
    return targets;
}

void require_possible(const MetricTarget& target) {
    const std::string_view name = name_of(target.metric);
    for (const Condition& condition : target.conditions) {
        if (!std::isfinite(condition.bound) || condition.bound < 0 ||
            (condition.comparison == Comparison::under && condition.bound == 0))
            throw UsageError("{} cannot average {}. Give a target of 0 or more.", name, to_text(target));
    }
    if (target.conditions.size() == 2 && target.conditions[0].bound >= target.conditions[1].bound)
        throw UsageError("No mean of {} is within {}. Ease one of the bounds.", name, to_text(target));
}

}  // namespace undercroft::lab
