#pragma once

#include <cstdint>
#include <functional>
#include <stop_token>
#include <string>
#include <string_view>

#include "base/files.hpp"
#include "render/paint/paint.hpp"

namespace undercroft {

enum class ImageEncoding : uint8_t { png, jpeg, webp };

/// ".png", ".jpg" or ".webp"
std::string_view ending_of(ImageEncoding encoding);

/// The largest picture that we make.
struct ImageLimits {
    int longest_side = 0;
    int64_t most_pixels = 0;
};
ImageLimits limits_of(ImageEncoding encoding);

struct ImageOptions {
    ImageEncoding encoding = ImageEncoding::png;
    /// 1 to 100. A PNG loses nothing, and ignores it.
    int quality = 85;
    /// 0 leaves it unsaid, as a WebP always does.
    double dots_per_inch = 0;
    /// Whole chunks to put before a PNG's pixels.
    std::string png_chunks;
};

/// Told what share of a picture is done, on the caller's thread. It may throw to stop the work.
using ImageWatcher = std::function<void(double share)>;

/// Paints a drawing into the content of a file.
void write_image(const Drawing& drawing, const Viewport& viewport, const ImageOptions& options, const ByteSink& sink,
                 const std::stop_token& stop = {}, const ImageWatcher& watcher = {});

/// The size of the file that these pixels make.
size_t encoded_size(const Picture& picture, const ImageOptions& options);

}  // namespace undercroft
