#include "io/image/webp.hpp"

#include <webp/encode.h>

#include <algorithm>
#include <exception>
#include <new>
#include <span>

#include "base/error.hpp"
#include "render/paint/strokes.hpp"

namespace undercroft {
namespace {

std::shared_ptr<WebPPicture> new_webp_picture(int width, int height) {
    std::shared_ptr<WebPPicture> picture(new WebPPicture(), [](WebPPicture* done) {
        WebPPictureFree(done);
        delete done;
    });
    if (!WebPPictureInit(picture.get())) throw Error("libwebp is of another version. Build Undercroft again.");
    picture->width = width;
    picture->height = height;
    return picture;
}

/// libwebp's callbacks say that they failed by their result, and what they threw waits here.
struct WebpCallbacks {
    const ByteSink& sink;
    const std::function<void(double)>& watcher;
    std::exception_ptr failure;

    template <class Call>
    static int guarded(const WebPPicture* picture, const Call& call) {
        WebpCallbacks& own = *static_cast<WebpCallbacks*>(picture->user_data);
        try {
            call(own);
            return 1;
        } catch (...) {
            own.failure = std::current_exception();
            return 0;
        }
    }
};

}  // namespace

WebpEncoder::WebpEncoder(Point size, Opacity opacity) : picture_(new_webp_picture(size.x, size.y)) {
    picture_->colorspace = opacity == Opacity::opaque ? WEBP_YUV420 : WEBP_YUV420A;
    if (!WebPPictureAlloc(picture_.get())) throw std::bad_alloc();
}

void WebpEncoder::put(const PixelBand& band) {
    const WebPPicture& whole = *picture_;
    if (whole.a) {
        for (uint32_t& pixel : std::span(band.pixels, static_cast<size_t>(band.width) * band.height))
            pixel = unmultiplied(pixel);
    }
    const std::shared_ptr<WebPPicture> part = new_webp_picture(band.width, band.height);
    part->use_argb = 1;
    part->argb = band.pixels;
    part->argb_stride = band.width;
    if (!WebPPictureARGBToYUVA(part.get(), WEBP_YUV420)) throw std::bad_alloc();
    for (ptrdiff_t y = 0; y < band.height; ++y) {
        const ptrdiff_t row = band.top + y;
        std::copy_n(part->y + y * part->y_stride, band.width, whole.y + row * whole.y_stride);
        // A band with nothing see-through in it gets no alpha.
        if (whole.a && part->a) std::copy_n(part->a + y * part->a_stride, band.width, whole.a + row * whole.a_stride);
        if (whole.a && !part->a) std::fill_n(whole.a + row * whole.a_stride, band.width, 255);
        if (y % 2 == 1) continue;
        std::copy_n(part->u + y / 2 * part->uv_stride, (band.width + 1) / 2, whole.u + row / 2 * whole.uv_stride);
        std::copy_n(part->v + y / 2 * part->uv_stride, (band.width + 1) / 2, whole.v + row / 2 * whole.uv_stride);
    }
}

void WebpEncoder::finish(int quality, const ByteSink& sink, const std::function<void(double)>& watcher) {
    WebPConfig config;
    if (!WebPConfigPreset(&config, WEBP_PRESET_DEFAULT, static_cast<float>(quality))) throw std::bad_alloc();
    // The slower methods keep every block's tokens in memory, to save a few hundredths of the size.
    config.method = 2;
    // The blocks' headers must all fit in 512 KB, so those of a large picture are kept short.
    if (int64_t{picture_->width} * picture_->height > 80'000'000) {
        config.partition_limit = 100;
        config.segments = 1;
    }
    WebpCallbacks callbacks{sink, watcher};
    picture_->user_data = &callbacks;
    picture_->writer = [](const uint8_t* bytes, size_t size, const WebPPicture* picture) {
        return WebpCallbacks::guarded(picture, [&](WebpCallbacks& own) {
            own.sink({reinterpret_cast<const char*>(bytes), size});
        });
    };
    picture_->progress_hook = [](int percent, const WebPPicture* picture) {
        return WebpCallbacks::guarded(picture, [&](WebpCallbacks& own) { own.watcher(percent / 100.0); });
    };
    const bool made = WebPEncode(&config, picture_.get()) != 0;
    picture_->user_data = nullptr;
    if (callbacks.failure) std::rethrow_exception(callbacks.failure);
    if (!made) throw Error("The picture is too large for a WebP. Write a .jpg, or lower view.pixels_per_cell.");
}

}  // namespace undercroft
