#pragma once

#include "model/level.hpp"
#include "render/marks/canvas.hpp"
#include "render/marks/palette.hpp"

namespace undercroft {

/// Draws a monster, trap, treasure or piece of dressing within `half` of the origin. False for any other kind.
bool draw_stock(const Canvas& canvas, const Palette& palette, const Feature& feature, Vec half);

}  // namespace undercroft
