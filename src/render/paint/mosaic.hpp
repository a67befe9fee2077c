#pragma once

#include <vector>

#include "render/marks/drawing.hpp"

namespace undercroft {

/// A picture as small patches of colour, about this many along its longer side, for a preview that has only shapes.
std::vector<Shape> mosaic_of(const PlacedImage& image, double patches);

}  // namespace undercroft
