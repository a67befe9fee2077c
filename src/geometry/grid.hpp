#pragma once

#include <vector>

#include "geometry/rect.hpp"

namespace undercroft {

/// A value for each cell of a rectangle, which need not start at (0,0).
template <class T>
class Grid {
public:
    Grid() = default;
    explicit Grid(Rect area, T fill = {}) : area_(area), cells_(static_cast<size_t>(area.area()), fill) {}

    Rect area() const { return area_; }
    bool contains(Point p) const { return area_.contains(p); }
    T& operator[](Point p) { return cells_[index(p)]; }
    const T& operator[](Point p) const { return cells_[index(p)]; }
    /// The cell's value, or `outside` beyond the edge.
    T at(Point p, T outside = {}) const { return contains(p) ? cells_[index(p)] : outside; }
    const std::vector<T>& cells() const { return cells_; }

    void fill(Rect rect, T value) {
        rect = intersection(rect, area_);
        if (rect.empty()) return;
        for (int y = rect.y; y < rect.bottom(); ++y) std::fill_n(&cells_[index({rect.x, y})], rect.w, value);
    }

private:
    size_t index(Point p) const { return static_cast<size_t>(p.y - area_.y) * area_.w + (p.x - area_.x); }

    Rect area_;
    std::vector<T> cells_;
};

}  // namespace undercroft
