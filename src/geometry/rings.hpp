#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "geometry/grid.hpp"
#include "geometry/vec.hpp"

namespace undercroft {

/// A closed curve, whose last corner is joined to its first. What it holds lies on its right: an outer ring runs
/// clockwise on the page, and a hole the other way.
using Ring = std::vector<Vec>;

/// To the nearest 256th of a cell, at which sums are exact, so that a ring moves and is saved without change.
inline Vec snapped(Vec place) {
    return {std::floor(place.x * 256 + 0.5) / 256, std::floor(place.y * 256 + 0.5) / 256};
}

/// Positive if the polygon winds clockwise on the page.
double signed_area(std::span<const Vec> corners);

/// The smallest rectangle of cells that holds these places. It is at least one cell each way.
Rect cells_around(std::span<const Vec> places);

/// A box whose corners, clockwise from the north-west, are quarter ellipses of these radii. It needs no library's
/// sine, and so is the same everywhere.
Ring rounded_box(Rect box, const std::array<Vec, 4>& radii);
Ring ellipse_in(Rect box);

/// 1 for each cell of the area whose middle lies inside an odd number of the rings.
Grid<uint8_t> cells_inside(std::span<const Ring> rings, Rect area);

template <class Visit>
void for_each_side(std::span<const Ring> rings, const Visit& visit) {
    for (const Ring& ring : rings) {
        for (size_t i = 0; i < ring.size(); ++i) visit(Segment{ring[(i == 0 ? ring.size() : i) - 1], ring[i]});
    }
}

/// How far along `a`, from 0 to 1, `b` crosses it. Where `b` only ends on it, one of the two sides that end there does.
inline std::optional<double> crossing_on(Segment a, Segment b) {
    const Vec across = (a.to - a.from).turned();
    if ((across.dot(b.from - a.from) > 0) == (across.dot(b.to - a.from) > 0)) return std::nullopt;
    const Vec normal = (b.to - b.from).turned();
    const double share = normal.dot(b.from - a.from) / normal.dot(a.to - a.from);
    return share >= 0 && share <= 1 ? std::optional(share) : std::nullopt;
}

}  // namespace undercroft
