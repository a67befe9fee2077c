#pragma once

#include <vector>

#include "geometry/rect.hpp"

namespace undercroft {

/// Spreads from `cells` to their side neighbours, nearest first and in the order of `all_sides`, and appends each cell
/// that `claim(cell, heading)` accepts. `claim` must mark what it accepts, so that it accepts no cell twice.
template <class Claim>
void flood_fill(std::vector<Point>& cells, const Claim& claim) {
    for (size_t next = 0; next < cells.size(); ++next) {
        const Point from = cells[next];
        for (const Side heading : all_sides) {
            if (claim(from + step(heading), heading)) cells.push_back(from + step(heading));
        }
    }
}

/// The connected piece that `first` lies in, or nothing if `claim(cell)` refuses `first`. `claim` marks as above.
template <class Claim>
std::vector<Point> connected_cells(Point first, const Claim& claim) {
    if (!claim(first)) return {};
    std::vector<Point> cells{first};
    flood_fill(cells, [&](Point cell, Side) { return claim(cell); });
    return cells;
}

}  // namespace undercroft
