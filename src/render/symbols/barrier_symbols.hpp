#pragma once

#include <array>

#include "base/random.hpp"
#include "model/level.hpp"
#include "render/marks/canvas.hpp"
#include "render/marks/palette.hpp"

namespace undercroft::symbols {

/// A lock other than a door, across a gap that runs along x from -`half` to `half`.
void draw_barrier(const Canvas& canvas, const Palette& palette, Barrier barrier, double half);

/// The same as one sees it on walking up to it, standing on the origin.
void draw_standing_barrier(const Canvas& canvas, const Palette& palette, Barrier barrier, double half, double height);

/// An angular stone of about this radius.
std::array<Vec, 6> stone_outline(Vec centre, double radius, Random& random);

}  // namespace undercroft::symbols
