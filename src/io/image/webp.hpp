#pragma once

#include <functional>
#include <memory>

#include "io/png/png.hpp"

struct WebPPicture;

namespace undercroft {

inline constexpr int longest_webp_side = 16'383;

/// Gathers a whole picture, as libwebp needs, in its own form of a byte and a half to a pixel.
class WebpEncoder {
public:
    WebpEncoder(Point size, Opacity opacity);

    /// From any thread, in any order. A band starts on an even row. Its pixels are spoilt.
    void put(const PixelBand& band);
    /// `watcher` may throw to stop the work.
    void finish(int quality, const ByteSink& sink, const std::function<void(double share)>& watcher);

private:
    std::shared_ptr<WebPPicture> picture_;
};

}  // namespace undercroft
