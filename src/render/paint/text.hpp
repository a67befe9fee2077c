#pragma once

#include "render/marks/drawing.hpp"

using cairo_t = struct _cairo;

namespace undercroft {

/// The width of one line at size 1.
double text_width(const std::string& text, Typeface face);

/// Those that no installed font has, and that would be painted as boxes.
std::u32string characters_without_font(const std::string& text);

/// The wanted size, or less if the text would be wider than this.
inline double fitted_size(const std::string& text, Typeface face, double wanted, double widest) {
    return std::min(wanted, widest / std::max(0.01, text_width(text, face)));
}

/// A paragraph as full lines, none wider than this at size 1, broken where its script allows.
std::vector<std::string> broken_into_lines(std::string_view text, Typeface face, double width);

/// Lines of about equal length, none wider than this at size 1. What goes beyond the last line is cut.
std::vector<std::string> wrapped(std::string_view text, Typeface face, double width, size_t most_lines);

inline double baseline_of(const Text& text) {
    return text.at.y + text.size * (text.face == Typeface::sans ? 0.364 : 0.29);
}

/// Paints in Cairo's current colour. The text's place and size are in pixels. In a PDF it can be selected.
void paint_text(cairo_t* cairo, const Text& text);

}  // namespace undercroft
