#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

namespace undercroft::plots {

struct ValueRange {
    double low = 0;
    double high = 0;

    bool operator==(const ValueRange&) const = default;
    double length() const { return high - low; }
    /// 0 at the low end and 1 at the high.
    double share_of(double value) const { return high > low ? (value - low) / length() : 0.5; }
    double at(double share) const { return low + share * length(); }
};

/// Widens the span to hold the value, or starts it there.
void include(std::optional<ValueRange>& span, double value);

/// An axis that followed every change would hide the change. So it keeps its earlier span, widened if need be,
/// until the data take up too little of it.
ValueRange steadied(const std::optional<ValueRange>& earlier, ValueRange data);

/// What one axis measures.
struct AxisQuantity {
    std::string title;
    ValueRange span;
    /// It takes only whole values.
    bool whole = true;
    /// If set, these stand for the values 0, 1, 2…
    std::vector<std::string> names;
};

struct Tick {
    double value = 0;
    std::string label;
};

/// Round values within the span: at most this many, unless that would leave only one.
std::vector<Tick> ticks_of(const AxisQuantity& quantity, int most);

/// 0, 1, 2, 5, 10, 20… within the span, for an axis that gives small values more room.
std::vector<Tick> ticks_by_ratio(ValueRange span);

/// As many digits as a reader wants: "1,204", "24.3", "0.47".
std::string rounded(double value);

/// Equal stretches of an axis, with round edges. Each whole value lies within one, never on an edge.
class Bins {
public:
    Bins(const AxisQuantity& quantity, int most);

    int count() const { return count_; }
    ValueRange span() const { return {edge(0), edge(count_)}; }
    double edge(int index) const { return low_ + index * width_; }
    /// The nearest, for a value beyond the ends.
    int index_of(double value) const;
    /// "12", "10 to 14"
    std::string name(int index) const;
    /// The share of the values in each.
    std::vector<double> shares(std::span<const double> values) const;

private:
    double low_ = 0;
    double width_ = 1;
    int count_ = 1;
    bool whole_;
};

}  // namespace undercroft::plots
