#pragma once

#include <span>
#include "geometry/vec.hpp"

namespace undercroft {

struct BoundingBox {
    Vec low;
    Vec high;

    Vec size() const { return high - low; }
    Vec middle() const { return (low + high) * 0.5; }
    BoundingBox grown(double by) const { return {low - Vec{by, by}, high + Vec{by, by}}; }
    /// Every cell that it touches.
    Rect cells() const { return united(cell_rect(cell_at(low)), cell_rect(cell_at(high))); }
    bool meets(const BoundingBox& other) const {
        return low.x < other.high.x && other.low.x < high.x && low.y < other.high.y && other.low.y < high.y;
    }

    BoundingBox within(const BoundingBox& other) const {
        return {{std::max(low.x, other.low.x), std::max(low.y, other.low.y)},
                {std::min(high.x, other.high.x), std::min(high.y, other.high.y)}};
    }
};

inline BoundingBox box_of(Rect cells) {
    return {vec(cells.corner()), far_corner(cells)};
}

inline BoundingBox box_of(std::span<const Vec> corners) {
    BoundingBox box{{HUGE_VAL, HUGE_VAL}, {-HUGE_VAL, -HUGE_VAL}};
    for (const Vec corner : corners) {
        box.low = {std::min(box.low.x, corner.x), std::min(box.low.y, corner.y)};
        box.high = {std::max(box.high.x, corner.x), std::max(box.high.y, corner.y)};
    }
    return box;
}

inline BoundingBox box_of(Segment segment) {
    const auto [from, to] = segment;
    return {{std::min(from.x, to.x), std::min(from.y, to.y)}, {std::max(from.x, to.x), std::max(from.y, to.y)}};
}

inline BoundingBox box_around(Vec middle, Vec half) {
    return {middle - half, middle + half};
}

}  // namespace undercroft
