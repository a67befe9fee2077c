#pragma once

#include <vector>

#include "geometry/polygons.hpp"
#include "geometry/rings.hpp"

namespace undercroft {

/// The part of a ring on the side of a line that `inward` points to.
Ring cut_along(const Ring& ring, Vec on_line, Vec inward);

/// What two sets of rings both hold within an area. A large result is cut into parts that meet edge to edge.
Polygons overlap_of(const std::vector<Ring>& first, const std::vector<Ring>& second, Rect area);

std::vector<Ring> rings_of(const Polygons& polygons);

}  // namespace undercroft
