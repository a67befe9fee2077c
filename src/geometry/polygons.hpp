#pragma once

#include <span>
#include <vector>

#include "base/small_vector.hpp"
#include "geometry/vec.hpp"

namespace undercroft {

/// Any number of polygons, in two allocations at most.
struct Polygons {
    std::vector<Vec> corners;
    /// Where each polygon ends in `corners`.
    SmallVector<int> ends;

    void add(std::initializer_list<Vec> polygon) {
        corners.insert(corners.end(), polygon);
        ends.push_back(static_cast<int>(corners.size()));
    }
    void add_box(Vec low, Vec high) { add({low, {high.x, low.y}, high, {low.x, high.y}}); }
    void add_rect(Rect rect) { add_box(vec(rect.corner()), far_corner(rect)); }

    size_t count() const { return ends.size(); }
    std::span<const Vec> polygon(size_t index) const {
        return {corners.data() + (index == 0 ? 0 : ends[index - 1]), corners.data() + ends[index]};
    }
    template <class Visit>
    void for_each_polygon(const Visit& visit) const {
        for (size_t i = 0; i < count(); ++i) visit(polygon(i));
    }
};

/// A closed one ends where it starts.
using Polyline = std::vector<Vec>;

/// Joins segments whose ends are exactly equal into few long lines, going straight on where there is a choice. Lines
/// with loose ends come first and loops after, each from its most westerly free end or corner.
std::vector<Polyline> chain_segments(std::span<const Segment> segments);

}  // namespace undercroft
