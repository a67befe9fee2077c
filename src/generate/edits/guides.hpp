#pragma once

#include <span>
#include <vector>

#include "geometry/rings.hpp"

// The curves that drawn walls follow, and the cells that they hold.
namespace undercroft::edits {

/// Whether two of its sides meet anywhere but at a corner that they share.
bool crosses_itself(const Ring& ring);

/// A band with round ends from the middle of a square brush at one cell to its middle at another. It is as wide as the
/// brush, or as much wider as it takes to hold cells that join side to side.
Ring band_between(Point from, Point to, int width);

/// The part of a ring within a box, closed along the box's sides. It may be empty.
Ring clipped_to(Ring ring, Rect box);

/// 1 for each cell of the area that any guide holds, unless another makes a hole there.
Grid<uint8_t> cells_within(std::span<const Ring> guides, Rect area);

/// The sets of marked cells that join side to side, largest first.
std::vector<std::vector<Point>> connected_pieces(Grid<uint8_t> cells);

}  // namespace undercroft::edits
