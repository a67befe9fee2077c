#pragma once

#include "render/paint/paint.hpp"

namespace undercroft {

/// Some rows of a picture.
struct PixelBand {
    uint32_t* pixels = nullptr;
    int top = 0;
    int width = 0;
    int height = 0;

    /// Whether it overlaps the box between two corners, given in the picture's pixels.
    bool meets(Vec low, Vec high) const {
        return high.y >= top && low.y <= top + height && high.x >= 0 && low.x <= width;
    }
};

/// Hatching is tens of thousands of strokes a few pixels long, and Cairo's cost for each path alone would spend
/// the frame. A round-ended line is just the pixels near a segment, so these are laid on directly.
void paint_strokes(const PixelBand& band, const Viewport& viewport, const Strokes& strokes);

}  // namespace undercroft
