#include "io/image/encoding.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "io/image/jpeg.hpp"
#include "io/image/webp.hpp"
#include "io/png/png.hpp"
#include "render/paint/strokes.hpp"

namespace undercroft {
namespace {

/// Gives every band of a picture first to `finish`, on any thread, and then in order to `take`.
using BandSource = std::function<void(const BandSink& finish, const BandSink& take)>;

void encode_bands(Point size, Opacity opacity, const BandSource& source, const ImageOptions& options,
                  const ByteSink& sink, const ImageWatcher& watcher) {
    const auto painted = [&](const PixelBand& band, double share_of_work) {
        watcher(share_of_work * (band.top + band.height) / size.y);
    };
    if (options.encoding == ImageEncoding::jpeg) {
        JpegEncoder jpeg(size, options.quality, options.dots_per_inch, sink);
        source(
            [&](const PixelBand& band) {
                if (opacity == Opacity::see_through) lay_on_white(band);
            },
            [&](const PixelBand& band) {
                jpeg.add(band);
                painted(band, 1);
            });
        jpeg.finish();
    } else if (options.encoding == ImageEncoding::webp) {
        constexpr double painting = 0.2;
        WebpEncoder webp(size, opacity);
        source([&](const PixelBand& band) { webp.put(band); }, [&](const PixelBand& band) { painted(band, painting); });
        webp.finish(options.quality, sink, [&](double share) { watcher(painting + (1 - painting) * share); });
    } else {
        PngEncoder png(size, opacity);
        source([&](const PixelBand& band) { png.put(band); }, [&](const PixelBand& band) { painted(band, 0.7); });
        const std::string resolution = options.dots_per_inch > 0 ? resolution_chunk(options.dots_per_inch) : "";
        png.finish(resolution + options.png_chunks, sink);
    }
}

}  // namespace

std::string_view ending_of(ImageEncoding encoding) {
    if (encoding == ImageEncoding::png) return ".png";
    return encoding == ImageEncoding::jpeg ? ".jpg" : ".webp";
}

ImageLimits limits_of(ImageEncoding encoding) {
    // The format allows 65,500 a side, but Cairo paints no wider than this.
    if (encoding == ImageEncoding::jpeg) return {32'767, 1'000'000'000};
    return {encoding == ImageEncoding::webp ? longest_webp_side : longest_picture_side, most_picture_pixels};
}

void write_image(const Drawing& drawing, const Viewport& viewport, const ImageOptions& options, const ByteSink& sink,
                 const std::stop_token& stop, const ImageWatcher& watcher) {
    encode_bands(
        {viewport.width, viewport.height}, drawing.paper.alpha == 255 ? Opacity::opaque : Opacity::see_through,
        [&](const BandSink& finish, const BandSink& take) { paint_in_bands(drawing, viewport, finish, take, stop); },
        options, sink,
        [&](double share) {
            throw_if_stopped(stop);
            if (watcher) watcher(share);
        });
}

size_t encoded_size(const Picture& picture, const ImageOptions& options) {
    const bool opaque = std::ranges::all_of(picture.pixels(), [](uint32_t pixel) { return pixel >> 24 == 255; });
    const auto as_one_band = [&](const BandSink& finish, const BandSink& take) {
        Picture copy(picture.width(), picture.height());
        std::ranges::copy(picture.pixels(), copy.row(0));
        const PixelBand band{copy.row(0), 0, copy.width(), copy.height()};
        finish(band);
        take(band);
    };
    size_t size = 0;
    encode_bands(
        {picture.width(), picture.height()}, opaque ? Opacity::opaque : Opacity::see_through, as_one_band, options,
        [&](std::string_view part) { size += part.size(); }, [](double) {});
    return size;
}

}  // namespace undercroft
