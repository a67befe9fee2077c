#pragma once

#include <map>
#include <memory>

#include "render/paint/cairo_marks.hpp"
#include "render/paint/picture.hpp"

using cairo_surface_t = struct _cairo_surface;

namespace undercroft {

using ImageSurface = std::unique_ptr<cairo_surface_t, void (*)(cairo_surface_t*)>;

/// To draw from, for as long as the picture lasts.
ImageSurface surface_over(const Picture& picture);
/// An image surface's pixels at another size: averaged if that is smaller, and as blocks if it is larger.
Picture copy_of(cairo_surface_t* image, int width, int height);

/// Keeps one surface for each picture, so that a PDF holds it once however often it is shown.
class ImagePainter {
public:
    /// The viewport's pixels are Cairo's units, and the device has `fineness` of its own to each.
    void paint(cairo_t* cairo, const PlacedImage& image, const Viewport& viewport, double fineness = 1);

private:
    std::map<const Picture*, ImageSurface> surfaces_;
};

}  // namespace undercroft
