#pragma once

#include "render/scene/scene.hpp"

namespace undercroft::ink {

/// Every opening, flight of stairs and feature of the level, and a legend entry for each kind. An isometric scene
/// stands its own up, and gets only the entries.
void draw_symbols(Drawing& drawing, const Scene& scene, Legend& legend);

/// What the legend calls them.
std::string caption_of(const Opening& opening);
std::string caption_of(const StairsEnd& end);
std::string caption_of(const Feature& feature);

Side facing_of(const Feature& feature);
/// On its own cells.
void draw_in_place(Drawing& drawing, const Palette& palette, const Feature& feature);

/// In the frames below the origin is the symbol's middle, and `half` is half its size.

/// The wall runs along x. The bar of a barred door lies towards -y.
void draw_opening(const Canvas& canvas, const Palette& palette, const Opening& opening, double half, double wall);
/// One walks on to them towards -y.
void draw_stairs(const Canvas& canvas, const Palette& palette, const Stairs& stairs, Climb direction, double half);
/// What it faces lies towards -y.
void draw_feature(const Canvas& canvas, const Palette& palette, const Feature& feature, Vec half);
void draw_secret_mark(const Canvas& canvas, const Palette& palette, double radius);
/// The coloured, numbered disc that a lock and its key share.
void draw_key_number(const Canvas& canvas, int key, double radius);

}  // namespace undercroft::ink
