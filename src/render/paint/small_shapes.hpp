#pragma once

#include "render/paint/strokes.hpp"

namespace undercroft {

/// Fills a single polygon of a few pixels, such as the face of a distant wall, for which Cairo takes far longer to get
/// ready than to fill. `box` is that of its corners. Returns false, having painted nothing, for any other shape.
bool paint_small_shape(const PixelBand& band, const Viewport& viewport, const Shape& shape, const BoundingBox& box);

}  // namespace undercroft
