#pragma once

#include <algorithm>
#include <array>
#include <compare>
#include <cstdint>
#include <cstdlib>

#include "base/names.hpp"

namespace undercroft {

/// A cell, or the grid corner at its north-west. x runs east and y south.
struct Point {
    int x = 0;
    int y = 0;

    friend constexpr auto operator<=>(Point, Point) = default;
    friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Point operator*(Point a, int times) { return {a.x * times, a.y * times}; }
    constexpr Point& operator+=(Point other) { return *this = *this + other; }
};

inline int manhattan(Point a, Point b) {
    return std::abs(a.x - b.x) + std::abs(a.y - b.y);
}

enum class Side : uint8_t { north, east, south, west };
constexpr auto names_of(Side) {
    return names("north", "east", "south", "west");
}
inline constexpr std::array<Side, 4> all_sides{Side::north, Side::east, Side::south, Side::west};

constexpr Side turned(Side side, int quarters_clockwise) {
    return static_cast<Side>((static_cast<int>(side) + quarters_clockwise) & 3);
}
constexpr Side opposite(Side side) {
    return turned(side, 2);
}
constexpr bool is_north_south(Side side) {
    return side == Side::north || side == Side::south;
}
constexpr Point step(Side side) {
    constexpr std::array<Point, 4> steps{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
    return steps[static_cast<size_t>(side)];
}
/// The way that a move along one axis goes.
constexpr Side side_of(Point move) {
    if (move.x != 0) return move.x > 0 ? Side::east : Side::west;
    return move.y > 0 ? Side::south : Side::north;
}

/// The step along a wall on this side: east or south.
constexpr Point along(Side side) {
    return is_north_south(side) ? Point{1, 0} : Point{0, 1};
}

/// Whole cells. Iterating visits them row by row.
struct Rect {
    int x = 0;
    int y = 0;
    int w = 0;
    int h = 0;

    friend constexpr bool operator==(Rect, Rect) = default;
    constexpr int right() const { return x + w; }
    constexpr int bottom() const { return y + h; }
    constexpr Point corner() const { return {x, y}; }
    constexpr Point centre() const { return {x + w / 2, y + h / 2}; }
    constexpr int64_t area() const { return int64_t{w} * h; }
    constexpr bool empty() const { return w <= 0 || h <= 0; }
    constexpr bool contains(Point p) const { return p.x >= x && p.x < right() && p.y >= y && p.y < bottom(); }
    constexpr bool contains(Rect r) const {
        return r.x >= x && r.right() <= right() && r.y >= y && r.bottom() <= bottom();
    }
    /// With no branch, since the layout's searches ask this most, and their answers cannot be predicted.
    constexpr bool overlaps(Rect r) const {
        return (int{x < r.right()} & int{r.x < right()} & int{y < r.bottom()} & int{r.y < bottom()}) != 0;
    }
    constexpr Rect moved(Point by) const { return {x + by.x, y + by.y, w, h}; }
    constexpr Rect grown(int by) const { return {x - by, y - by, w + 2 * by, h + 2 * by}; }

    struct Iterator {
        Point at;
        int left;
        int right;

        constexpr Point operator*() const { return at; }
        constexpr bool operator!=(const Iterator& other) const { return at.y != other.at.y; }
        constexpr void operator++() {
            if (++at.x == right) at = {left, at.y + 1};
        }
    };
    constexpr Iterator begin() const { return {{x, y}, x, right()}; }
    constexpr Iterator end() const { return {{x, empty() ? y : bottom()}, x, right()}; }
};

constexpr Rect cell_rect(Point cell) {
    return {cell.x, cell.y, 1, 1};
}

/// The smallest rectangle around both. An empty one counts for nothing.
constexpr Rect united(Rect a, Rect b) {
    if (a.empty()) return b;
    if (b.empty()) return a;
    const int x = std::min(a.x, b.x);
    const int y = std::min(a.y, b.y);
    return {x, y, std::max(a.right(), b.right()) - x, std::max(a.bottom(), b.bottom()) - y};
}

constexpr Rect intersection(Rect a, Rect b) {
    const int x = std::max(a.x, b.x);
    const int y = std::max(a.y, b.y);
    return {x, y, std::max(0, std::min(a.right(), b.right()) - x), std::max(0, std::min(a.bottom(), b.bottom()) - y)};
}

/// The cells just beyond one side of a rectangle, to this depth.
constexpr Rect beyond(Rect rect, Side side, int depth = 1) {
    switch (side) {
    case Side::north: return {rect.x, rect.y - depth, rect.w, depth};
    case Side::south: return {rect.x, rect.bottom(), rect.w, depth};
    case Side::west: return {rect.x - depth, rect.y, depth, rect.h};
    default: return {rect.right(), rect.y, depth, rect.h};
    }
}

/// The cell of a rectangle, which must not be empty, that is nearest to this one.
constexpr Point nearest_in(Rect rect, Point cell) {
    return {std::clamp(cell.x, rect.x, rect.right() - 1), std::clamp(cell.y, rect.y, rect.bottom() - 1)};
}

}  // namespace undercroft
