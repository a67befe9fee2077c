#pragma once

#include <functional>
#include <stop_token>

#include "render/marks/drawing.hpp"
#include "render/paint/picture.hpp"

namespace undercroft {

/// Which part of a page a picture shows, and how large.
struct Viewport {
    /// The place at the picture's top left corner.
    Vec origin;
    double pixels_per_cell = 1;
    int width = 0;
    int height = 0;

    bool operator==(const Viewport&) const = default;
    Vec to_pixels(Vec place) const { return (place - origin) * pixels_per_cell; }
    Vec to_page(Vec pixel) const { return origin + pixel * (1 / pixels_per_cell); }
    /// Every cell that shows, if only in part.
    Rect cells() const { return BoundingBox{origin, to_page(vec({width, height}))}.cells(); }
};

/// Exactly the page.
Viewport viewport_of(Rect page, int pixels_per_cell);
/// The whole page, centred in a picture of this size with a margin in pixels.
Viewport fitted_viewport(Rect page, int width, int height, double margin = 0);

/// The one painter, for the screen and for export. The paper runs to the picture's edges.
Picture paint(const Drawing& drawing, const Viewport& viewport, const std::stop_token& stop = {});

using BandSink = std::function<void(const PixelBand&)>;

/// The same pixels, of which only a few bands are held at once. Each starts on an even row, and goes to `finish` on
/// the thread that painted it and then to `take` on the caller's, from the top down.
void paint_in_bands(const Drawing& drawing, const Viewport& viewport, const BandSink& finish, const BandSink& take,
                    const std::stop_token& stop = {});

}  // namespace undercroft
