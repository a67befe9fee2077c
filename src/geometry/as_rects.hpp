#pragma once

#include <vector>

#include "geometry/rect.hpp"

namespace undercroft {

/// Covers these cells, which must be distinct, with few rectangles.
std::vector<Rect> as_rects(std::vector<Point> cells);

}  // namespace undercroft
