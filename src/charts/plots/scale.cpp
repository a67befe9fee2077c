#include "charts/plots/scale.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "base/wording.hpp"

namespace undercroft::plots {
namespace {

/// So that 0.3 / 0.1 counts as 3.
constexpr double slack = 1e-9;

/// The smallest of 1, 2, 5, 10, 20… and their tenths that is no less than this.
double round_step(double least) {
    const double power = std::pow(10.0, std::floor(std::log10(least)));
    for (const double times : {1, 2, 5}) {
        if (times * power >= least * (1 - slack)) return times * power;
    }
    return 10 * power;
}

std::string tick_label(double value, double step) {
    if (step >= 1000 && value != 0 && std::fmod(step, 1000) == 0) return with_commas(std::llround(value / 1000)) + "k";
    if (step >= 1) return with_commas(std::llround(value));
    return fmt::format("{:.{}f}", value, static_cast<int>(std::ceil(-std::log10(step) - slack)));
}

}  // namespace

void include(std::optional<ValueRange>& span, double value) {
    span = span ? ValueRange{std::min(span->low, value), std::max(span->high, value)} : ValueRange{value, value};
}

ValueRange steadied(const std::optional<ValueRange>& earlier, ValueRange data) {
    if (!earlier) return data;
    const ValueRange both{std::min(earlier->low, data.low), std::max(earlier->high, data.high)};
    return both.length() <= 4 * (data.length() + 2) ? both : data;
}

std::vector<Tick> ticks_of(const AxisQuantity& quantity, int most) {
    std::vector<Tick> ticks;
    if (!quantity.names.empty()) {
        for (const std::string& name : quantity.names) ticks.push_back({static_cast<double>(ticks.size()), name});
        return ticks;
    }
    const ValueRange span = quantity.span;
    if (span.length() <= 0) return {{span.low, rounded(span.low)}};
    const auto first = [&](double step) { return std::llround(std::ceil(span.low / step - slack)); };
    const auto last = [&](double step) { return std::llround(std::floor(span.high / step + slack)); };
    most = std::max(2, most);
    double step = round_step(std::max(span.length() / most, quantity.whole ? 1 : 1e-6));
    while (last(step) - first(step) >= most) step = round_step(step * 1.1);
    // One tick alone gives no scale.
    while (last(step) <= first(step) && (step > 1 || !quantity.whole)) step = round_step(step * 0.35);
    for (auto index = first(step); index <= last(step); ++index) {
        const double value = static_cast<double>(index) * step;
        ticks.push_back({value, tick_label(value, step)});
    }
    return ticks;
}

std::vector<Tick> ticks_by_ratio(ValueRange span) {
    std::vector<Tick> ticks;
    for (int64_t value = 0; static_cast<double>(value) <= span.high;) {
        const auto at = static_cast<double>(value);
        if (at >= span.low) ticks.push_back({at, tick_label(at, std::max(1.0, at))});
        value = std::llround(round_step(at + 1));
    }
    return ticks;
}

std::string rounded(double value) {
    if (std::abs(value) >= 100 || std::abs(value - std::round(value)) < 0.005) return with_commas(std::llround(value));
    return fmt::format("{:.{}f}", value, std::abs(value) < 1 ? 2 : 1);
}

Bins::Bins(const AxisQuantity& quantity, int most) : whole_(quantity.whole) {
    const ValueRange span = quantity.span;
    const double finest = whole_ ? 1 : span.length() > 0 ? 0.001 : 0.1;
    width_ = round_step(std::max(finest, span.length() / std::max(1, most - 1)));
    double first = std::floor(span.low / width_ + slack);
    count_ = static_cast<int>(std::floor(span.high / width_ + slack) - first) + 1;
    // A lone value would fill the whole plot, and look like a wide spread.
    constexpr int fewest = 5;
    if (count_ < fewest) {
        const int before = (fewest - count_) / 2;
        first = first >= 0 ? std::max(0.0, first - before) : first - before;
        count_ = fewest;
    }
    low_ = first * width_ - (whole_ ? 0.5 : 0);
}

int Bins::index_of(double value) const {
    return static_cast<int>(std::clamp(std::floor((value - low_) / width_ + slack), 0.0, count_ - 1.0));
}

std::string Bins::name(int index) const {
    const double inset = whole_ ? 0.5 : 0;
    const std::string low = rounded(edge(index) + inset);
    const std::string high = rounded(edge(index + 1) - inset);
    return low == high ? low : low + " to " + high;
}

std::vector<double> Bins::shares(std::span<const double> values) const {
    std::vector<double> shares(count_);
    for (const double value : values) shares[index_of(value)] += 1;
    for (double& share : shares) share /= std::max(1.0, static_cast<double>(values.size()));
    return shares;
}

}  // namespace undercroft::plots
