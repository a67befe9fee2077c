#pragma once

#include "render/paint/paint.hpp"

using cairo_t = struct _cairo;

// What a picture and a PDF both ask of Cairo.
namespace undercroft {

void use_colour(cairo_t* cairo, Colour colour);

/// The viewport's pixels are Cairo's units.
void fill_shape(cairo_t* cairo, const Shape& shape, const Viewport& viewport);

}  // namespace undercroft
