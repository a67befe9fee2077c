#pragma once

#include <functional>

#include "sandbox/gl/texture.hpp"
#include "sandbox/widgets/theme.hpp"

// Draws on the current window, in its pixels. Everything fades with a disabled control.
namespace undercroft::sandbox {

/// Where the next item goes.
Vec cursor();
/// Where words go to line up with the text of the next control.
Vec text_cursor();
/// From the cursor to the pane's right edge. It is at least 1, since ImGui allows no empty item.
float width_left();

void fill_box(Vec low, Vec high, Colour colour, float rounding = 0);
void outline_box(Vec low, Vec high, Colour colour, float thickness = 1, float rounding = 0);
void draw_line(Vec from, Vec to, Colour colour, float thickness = 1);
void fill_circle(Vec centre, float radius, Colour colour);
void outline_circle(Vec centre, float radius, Colour colour, float thickness);
/// The arrow of a drop-down list or a folding heading.
void draw_arrow(Vec at, bool down, Colour colour = theme::dim);
void draw_texture(const Texture& texture, Vec low, Vec high, double opacity = 1);

using ToScreen = std::function<Vec(Vec)>;
void draw_shape(const Shape& shape, const ToScreen& to_screen);
/// A drawing's shapes and strokes, near enough for a preview. `scale` is pixels to its unit.
void draw_roughly(const Drawing& drawing, const ToScreen& to_screen, double scale);

}  // namespace undercroft::sandbox
