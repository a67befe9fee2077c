#pragma once

#include "drawing/drawing.hpp"

using cairo_t = struct _cairo;

namespace undercroft {

/// The width of one line at size 1.
double text_width(const std::string& text, Face face);

/// The wanted size, or less if the text would be wider than this.
inline double fitted_size(const std::string& text, Face face, double wanted, double widest) {
    return std::min(wanted, widest / std::max(0.01, text_width(text, face)));
}

/// Paints in Cairo's current colour. The text's place and size are in pixels.
void paint_text(cairo_t* cairo, const Text& text);

}  // namespace undercroft
