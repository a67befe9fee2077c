#pragma once

#include <cmath>
#include <numbers>

#include "geometry/rect.hpp"

namespace undercroft {

/// A position that need not lie on the grid, in cells.
struct Vec {
    double x = 0;
    double y = 0;

    bool operator==(const Vec&) const = default;
    friend constexpr Vec operator+(Vec a, Vec b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Vec operator-(Vec a, Vec b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Vec operator*(Vec a, double times) { return {a.x * times, a.y * times}; }
    constexpr double dot(Vec other) const { return x * other.x + y * other.y; }
    double length() const { return std::sqrt(dot(*this)); }
    /// A quarter turn clockwise on the page.
    constexpr Vec turned() const { return {-y, x}; }
};

constexpr Vec vec(Point point) {
    return {static_cast<double>(point.x), static_cast<double>(point.y)};
}

constexpr Vec centre_of(Rect rect) {
    return {rect.x + rect.w / 2.0, rect.y + rect.h / 2.0};
}

/// The south-east one.
constexpr Vec far_corner(Rect rect) {
    return vec({rect.right(), rect.bottom()});
}

/// One step along a wall that runs level, upright or on a diagonal.
constexpr Point step_towards(Point from, Point to) {
    return {std::clamp(to.x - from.x, -1, 1), std::clamp(to.y - from.y, -1, 1)};
}

/// In radians.
inline constexpr double full_turn = 2 * std::numbers::pi;

/// The same way, with a length of 1. One of no length stays so.
inline Vec unit_vector(Vec run) {
    return run * (1 / std::max(run.length(), 1e-9));
}

inline Vec heading(double radians) {
    return {std::cos(radians), std::sin(radians)};
}

inline Point cell_at(Vec place) {
    // std::floor is slow unless the build is for one kind of processor.
    const Point truncated{static_cast<int>(place.x), static_cast<int>(place.y)};
    return truncated - Point{place.x < truncated.x, place.y < truncated.y};
}

struct Segment {
    Vec from;
    Vec to;

    /// The segment must have some length.
    double distance_to(Vec point) const {
        const Vec run = to - from;
        const double share = std::clamp((point - from).dot(run) / run.dot(run), 0.0, 1.0);
        return (point - from - run * share).length();
    }
};

}  // namespace undercroft
