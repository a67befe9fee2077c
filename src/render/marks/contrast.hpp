#pragma once

#include "render/marks/palette.hpp"

namespace undercroft {

/// From 0 for white to 1 for black.
constexpr double darkness_of(Colour colour) {
    return 1 - (0.3 * colour.red + 0.59 * colour.green + 0.11 * colour.blue) / 255;
}

/// Clear paper is not, since it is mostly laid on white.
constexpr bool is_dark(Colour paper) {
    return paper.alpha > 0 && darkness_of(paper) > 0.5;
}

/// A colour that can be read straight on the drawing's paper.
inline Colour text_colour_on(const Drawing& drawing, const Palette& palette) {
    return is_dark(drawing.paper) ? palette.floor : palette.ink;
}

}  // namespace undercroft
