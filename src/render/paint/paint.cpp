#include "render/paint/paint.hpp"

#include <cairo.h>

#include <utility>
#include "base/error.hpp"
#include "base/parallel.hpp"
#include "render/paint/cairo_images.hpp"
#include "render/paint/cairo_marks.hpp"
#include "render/paint/small_shapes.hpp"
#include "render/paint/strokes.hpp"
#include "render/paint/text.hpp"

namespace undercroft {
namespace {

/// Bands are painted side by side on every core. Their height is fixed, so the pixels do not depend on how many.
constexpr int band_height = 216;

class BandPainter {
public:
    BandPainter(PixelBand band, const Viewport& viewport)
        : band_(band),
          viewport_(viewport),
          surface_(cairo_image_surface_create_for_data(reinterpret_cast<unsigned char*>(band.pixels),
                                                       CAIRO_FORMAT_ARGB32, band.width, band.height, band.width * 4),
                   &cairo_surface_destroy),
          cairo_(cairo_create(surface_.get()), &cairo_destroy) {
        cairo_translate(cairo_.get(), 0, -band.top);
    }

    void fill(Colour paper) {
        use_colour(cairo_.get(), paper);
        cairo_set_operator(cairo_.get(), CAIRO_OPERATOR_SOURCE);
        cairo_paint(cairo_.get());
        cairo_set_operator(cairo_.get(), CAIRO_OPERATOR_OVER);
    }

    void operator()(const Shape& shape) {
        const BoundingBox box = box_of(shape.corners);
        if (!band_.meets(viewport_.to_pixels(box.low), viewport_.to_pixels(box.high))) return;
        if (!paint_small_shape(pixels(), viewport_, shape, box)) fill_shape(cairo(), shape, viewport_);
    }

    void operator()(const Strokes& strokes) { paint_strokes(pixels(), viewport_, strokes); }

    void operator()(const RasterLayer& layer) {
        if (layer.image) {
            const auto [low, high] = box_of(layer.image->corners);
            if (band_.meets(viewport_.to_pixels(low), viewport_.to_pixels(high)))
                images_.paint(cairo(), *layer.image, viewport_);
            return;
        }
        layer.lay(pixels(), viewport_);
    }

    void operator()(const Text& text) {
        const Vec at = viewport_.to_pixels(text.at);
        const double size = text.size * viewport_.pixels_per_cell;
        const Vec reach{size * static_cast<double>(text.text.size()) * 1.5, size};
        if (size < 1 || size > 30'000 || !band_.meets(at - reach, at + reach)) return;
        use_colour(cairo(), text.colour);
        paint_text(cairo(), {text.text, at, size, text.colour, text.face, text.align});
    }

private:
    /// Cairo must be told each time that the pixels pass from its hands to ours, or back.
    const PixelBand& pixels() {
        if (std::exchange(cairo_has_pixels_, false)) cairo_surface_flush(surface_.get());
        return band_;
    }
    cairo_t* cairo() {
        if (!std::exchange(cairo_has_pixels_, true)) cairo_surface_mark_dirty(surface_.get());
        return cairo_.get();
    }

    bool cairo_has_pixels_ = true;
    PixelBand band_;
    const Viewport& viewport_;
    std::unique_ptr<cairo_surface_t, decltype(&cairo_surface_destroy)> surface_;
    std::unique_ptr<cairo_t, decltype(&cairo_destroy)> cairo_;
    ImagePainter images_;
};

void paint_band(const Drawing& drawing, const Viewport& viewport, const PixelBand& band, const std::stop_token& stop) {
    BandPainter painter(band, viewport);
    painter.fill(drawing.paper);
    for (const Mark& mark : drawing.marks) {
        throw_if_stopped(stop);
        std::visit(painter, mark);
    }
}

int band_count(const Viewport& viewport) {
    return (viewport.height + band_height - 1) / band_height;
}

PixelBand band_at(int index, const Viewport& viewport, uint32_t* pixels) {
    const int top = index * band_height;
    return {pixels, top, viewport.width, std::min(band_height, viewport.height - top)};
}

}  // namespace

Viewport viewport_of(Rect page, int pixels_per_cell) {
    return {vec(page.corner()), static_cast<double>(pixels_per_cell), page.w * pixels_per_cell,
            page.h * pixels_per_cell};
}

Viewport fitted_viewport(Rect page, int width, int height, double margin) {
    const double scale = std::min(std::max(1.0, width - 2 * margin) / std::max(1, page.w),
                                  std::max(1.0, height - 2 * margin) / std::max(1, page.h));
    return {centre_of(page) - vec({width, height}) * (0.5 / scale), scale, width, height};
}

Picture paint(const Drawing& drawing, const Viewport& viewport, const std::stop_token& stop) {
    Picture picture(viewport.width, viewport.height);
    parallel_for(band_count(viewport), [&](int index) {
        paint_band(drawing, viewport, band_at(index, viewport, picture.row(index * band_height)), stop);
    });
    return picture;
}

void paint_in_bands(const Drawing& drawing, const Viewport& viewport, const BandSink& finish, const BandSink& take,
                    const std::stop_token& stop) {
    // More would only wait for `take`, and each needs a band's memory.
    const int threads = std::min(core_count(), 8);
    const int slots = threads + 2;
    std::vector<Picture> buffers(slots);
    const auto band = [&](int64_t index) {
        Picture& buffer = buffers[index % slots];
        if (buffer.height() == 0) buffer = Picture(viewport.width, band_height);
        return band_at(static_cast<int>(index), viewport, buffer.row(0));
    };
    run_in_order({band_count(viewport), threads, slots,
                  [&](int64_t index) {
                      paint_band(drawing, viewport, band(index), stop);
                      finish(band(index));
                  },
                  [&](int64_t index) {
                      take(band(index));
                      return true;
                  }});
}

}  // namespace undercroft
