#include "render/paint/cairo_marks.hpp"

#include <cairo.h>

namespace undercroft {

void use_colour(cairo_t* cairo, Colour colour) {
    cairo_set_source_rgba(cairo, colour.red / 255.0, colour.green / 255.0, colour.blue / 255.0, colour.alpha / 255.0);
}

void fill_shape(cairo_t* cairo, const Shape& shape, const Viewport& viewport) {
    int next = 0;
    for (const int end : shape.ends) {
        cairo_new_sub_path(cairo);
        for (; next < end; ++next) {
            // Cairo's coordinates wrap round at 2^23.
            constexpr double farthest = 4e6;
            const Vec pixel = viewport.to_pixels(shape.corners[next]);
            cairo_line_to(cairo, std::clamp(pixel.x, -farthest, farthest), std::clamp(pixel.y, -farthest, farthest));
        }
        cairo_close_path(cairo);
    }
    use_colour(cairo, shape.colour);
    cairo_fill(cairo);
}

}  // namespace undercroft
