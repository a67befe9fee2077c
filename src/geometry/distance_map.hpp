#pragma once

#include "geometry/grid.hpp"

namespace undercroft {

/// Lowers each cell's `distance` to its distance from the nearest cell that holds 0, where a step to a side neighbour
/// is `straight`. A default cell must hold the greatest distance wanted. These two sweeps of a chamfer distance are
/// within a few percent of the true one.
template <class Cell, class Distance>
void spread_distances(Grid<Cell>& grid, Distance Cell::*distance, int straight) {
    const Rect area = grid.area();
    const int slanting = straight * 7 / 5;
    for (const int direction : {1, -1}) {
        const Point first = direction > 0 ? area.corner() : Point{area.right() - 1, area.bottom() - 1};
        for (const Point counted : Rect{0, 0, area.w, area.h}) {
            const Point at = first + counted * direction;
            const auto from = [&](int x, int y) { return grid.at(at - Point{x, y} * direction).*distance; };
            grid[at].*distance =
                static_cast<Distance>(std::min<int>({grid[at].*distance, from(1, 0) + straight, from(0, 1) + straight,
                                                     from(1, 1) + slanting, from(-1, 1) + slanting}));
        }
    }
}

}  // namespace undercroft
