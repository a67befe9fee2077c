#include "render/paint/cairo_images.hpp"

#include <cairo.h>

#include <algorithm>
#include <cmath>

#include "render/paint/bitmap.hpp"
#include "render/paint/paint.hpp"

namespace undercroft {

ImageSurface surface_over(const Picture& picture) {
    // Cairo has no surface of constant pixels.
    auto* bytes = reinterpret_cast<unsigned char*>(const_cast<uint32_t*>(picture.pixels().data()));
    return {cairo_image_surface_create_for_data(bytes, CAIRO_FORMAT_ARGB32, picture.width(), picture.height(),
                                                picture.width() * 4),
            &cairo_surface_destroy};
}

Picture copy_of(cairo_surface_t* image, int width, int height) {
    Picture copy(width, height);
    const ImageSurface target = surface_over(copy);
    const std::unique_ptr<cairo_t, decltype(&cairo_destroy)> cairo(cairo_create(target.get()), &cairo_destroy);
    const Vec scale{1.0 * width / cairo_image_surface_get_width(image),
                    1.0 * height / cairo_image_surface_get_height(image)};
    cairo_scale(cairo.get(), scale.x, scale.y);
    cairo_set_source_surface(cairo.get(), image, 0, 0);
    cairo_pattern_set_filter(cairo_get_source(cairo.get()),
                             std::min(scale.x, scale.y) < 1 ? CAIRO_FILTER_BILINEAR : CAIRO_FILTER_NEAREST);
    cairo_pattern_set_extend(cairo_get_source(cairo.get()), CAIRO_EXTEND_PAD);
    cairo_set_operator(cairo.get(), CAIRO_OPERATOR_SOURCE);
    cairo_paint(cairo.get());
    cairo_surface_flush(target.get());
    return copy;
}

void ImagePainter::paint(cairo_t* cairo, const PlacedImage& image, const Viewport& viewport, double fineness) {
    const Vec corner = viewport.to_pixels(image.corners[0]);
    const Vec across = viewport.to_pixels(image.corners[1]) - corner;
    const Vec down = viewport.to_pixels(image.corners[3]) - corner;
    // A matrix that cannot be inverted would stop Cairo for good.
    if (std::abs(across.turned().dot(down)) * fineness * fineness < 0.01) return;
    const Picture& picture = image.bitmap->at_least(std::max(across.length(), down.length()) * fineness);
    auto found = surfaces_.find(&picture);
    if (found == surfaces_.end()) found = surfaces_.emplace(&picture, surface_over(picture)).first;
    const cairo_matrix_t placing{across.x / picture.width(),
                                 across.y / picture.width(),
                                 down.x / picture.height(),
                                 down.y / picture.height(),
                                 corner.x,
                                 corner.y};
    cairo_save(cairo);
    cairo_transform(cairo, &placing);
    cairo_set_source_surface(cairo, found->second.get(), 0, 0);
    cairo_pattern_set_filter(cairo_get_source(cairo), CAIRO_FILTER_BILINEAR);
    cairo_paint(cairo);
    cairo_restore(cairo);
}

}  // namespace undercroft
