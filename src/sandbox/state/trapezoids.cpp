#include "sandbox/state/trapezoids.hpp"

#include <algorithm>
#include <map>
#include <utility>
#include <vector>

namespace undercroft::sandbox {

Polygons trapezoids_of(std::span<const Ring> rings) {
    std::vector<Segment> sides;
    std::vector<double> heights;
    for_each_side(rings, [&](Segment side) {
        heights.push_back(side.to.y);
        if (side.from.y != side.to.y) sides.push_back(side.from.y < side.to.y ? side : Segment{side.to, side.from});
    });
    std::ranges::sort(heights);
    heights.erase(std::unique(heights.begin(), heights.end()), heights.end());
    std::ranges::sort(sides, {}, [](Segment side) { return side.from.y; });
    const auto place = [&](size_t side, double y) {
        const auto [from, to] = sides[side];
        return from + (to - from) * ((y - from.y) / (to.y - from.y));
    };

    // A sweep from the top. A trapezoid grows for as long as the same two sides face each other.
    Polygons pieces;
    std::vector<size_t> active;
    std::map<std::pair<size_t, size_t>, double> tops;
    size_t next = 0;
    for (size_t i = 0; i < heights.size(); ++i) {
        const double y = heights[i];
        std::erase_if(active, [&](size_t side) { return sides[side].to.y <= y; });
        for (; next < sides.size() && sides[next].from.y <= y; ++next) active.push_back(next);
        std::ranges::sort(active, {}, [&](size_t side) { return place(side, (y + heights[i + 1]) / 2).x; });
        auto ended = std::exchange(tops, {});
        for (size_t left = 0; left + 1 < active.size(); left += 2) {
            const std::pair facing(active[left], active[left + 1]);
            const auto earlier = ended.extract(facing);
            tops[facing] = earlier ? earlier.mapped() : y;
        }
        for (const auto& [facing, top] : ended)
            pieces.add(
                {place(facing.first, top), place(facing.second, top), place(facing.second, y), place(facing.first, y)});
    }
    return pieces;
}

}  // namespace undercroft::sandbox
