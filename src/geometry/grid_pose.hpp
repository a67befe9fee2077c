#pragma once

#include "geometry/directions.hpp"
#include "geometry/rect.hpp"

namespace undercroft {

/// The cells from one to another, both included.
constexpr Rect spanning(Point a, Point b) {
    const Point low{std::min(a.x, b.x), std::min(a.y, b.y)};
    return {low.x, low.y, std::max(a.x, b.x) - low.x + 1, std::max(a.y, b.y) - low.y + 1};
}

/// One of the eight turns and mirrorings of the grid, and a shift. Calling it carries a thing into the outer frame.
struct GridPose {
    Point origin;
    /// Where the inner frame's east and south point.
    Point across{1, 0};
    Point ahead{0, 1};

    bool operator==(const GridPose&) const = default;

    static constexpr GridPose facing(Point origin, Side ahead, bool mirrored) {
        return {origin, step(turned(ahead, mirrored ? 1 : -1)), step(ahead)};
    }

    constexpr Point turn(Point move) const { return across * move.x + ahead * move.y; }
    constexpr Point operator()(Point cell) const { return origin + turn(cell); }
    constexpr Side operator()(Side side) const { return side_of(turn(step(side))); }
    constexpr Rect operator()(Rect rect) const {
        return spanning((*this)(rect.corner()), (*this)(Point{rect.right() - 1, rect.bottom() - 1}));
    }

    constexpr GridPose operator()(const GridPose& inner) const {
        return {(*this)(inner.origin), turn(inner.across), turn(inner.ahead)};
    }

    constexpr GridPose inverse() const {
        const GridPose back{{}, {across.x, ahead.x}, {across.y, ahead.y}};
        return {Point{} - back.turn(origin), back.across, back.ahead};
    }

    constexpr bool is_turned_like(const GridPose& other) const {
        return across == other.across && ahead == other.ahead;
    }
    constexpr bool is_mirrored() const { return across.x * ahead.y - across.y * ahead.x < 0; }
};

}  // namespace undercroft
