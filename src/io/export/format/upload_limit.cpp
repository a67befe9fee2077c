#include "io/export/format/upload_limit.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <optional>
#include <string>
#include <utility>

namespace undercroft {
namespace {

/// Below this the blocks show at the table.
constexpr int lowest_quality = 30;

/// Foretells the size of a picture's file from some strips of it.
class SizeEstimator {
public:
    SizeEstimator(const Drawing& drawing, const Viewport& viewport, const std::stop_token& stop) {
        const int rows = std::min(16, viewport.height);
        const int strips = std::min(40, viewport.height / rows);
        sample_ = Picture(viewport.width, strips * rows);
        scale_ = static_cast<double>(viewport.height) / sample_.height();
        for (int strip = 0; strip < strips; ++strip) {
            // Uneven steps, so that the strips do not all fall on the same part of a cell.
            const double offset = std::fmod(0.5 + strip * 0.618, 1);
            const int top = static_cast<int>((strip + offset) / strips * (viewport.height - rows));
            const Picture part =
                paint(drawing, {viewport.to_page(vec({0, top})), viewport.pixels_per_cell, viewport.width, rows}, stop);
            std::ranges::copy(part.pixels(), sample_.row(strip * rows));
        }
    }

    double bytes(ImageEncoding encoding, int quality) {
        double& known = sizes_[{encoding, quality}];
        if (known == 0) known = scale_ * static_cast<double>(encoded_size(sample_, {encoding, quality}));
        return known;
    }

    /// The highest quality of a range at which the estimate is within the bytes, or else the lowest.
    int best_quality(ImageEncoding encoding, int lowest, int highest, double most_bytes) {
        while (lowest < highest) {
            const int middle = (lowest + highest + 1) / 2;
            if (bytes(encoding, middle) <= most_bytes) {
                lowest = middle;
            } else {
                highest = middle - 1;
            }
        }
        return lowest;
    }

private:
    Picture sample_;
    double scale_ = 1;
    std::map<std::pair<ImageEncoding, int>, double> sizes_;
};

std::string what_would_fit(SizeEstimator& estimator, const Drawing& drawing, const Viewport& viewport,
                           const PictureOptions& options) {
    if (options.has_fixed_encoding) return "Lower view.pixels_per_cell.";
    // The estimates are good to about a tenth.
    const double room = 0.9 * static_cast<double>(options.most_bytes);
    const auto fits = [&](ImageEncoding other) {
        return other != options.image.encoding &&
               std::max(viewport.width, viewport.height) <= limits_of(other).longest_side &&
               int64_t{viewport.width} * viewport.height <= limits_of(other).most_pixels &&
               estimator.bytes(other, lowest_quality) <= room;
    };
    if (drawing.paper.alpha == 255 && fits(ImageEncoding::jpeg)) return "A .jpg would fit.";
    if (fits(ImageEncoding::webp)) return "A .webp would fit.";
    return "No format would fit it whole. Lower view.pixels_per_cell, or cut a .jpg into tiles with "
           "view.tile_pixels=4096.";
}

}  // namespace

void write_within_limit(const Drawing& drawing, const Viewport& viewport, const PictureOptions& options,
                        const WriteProgress& progress, const ByteSink& sink) {
    const auto encode = [&](int quality) {
        ImageOptions image = options.image;
        image.quality = quality;
        std::string file;
        write_image(
            drawing, viewport, image, [&](std::string_view part) { file += part; }, progress.stop,
            [&](double share) { progress.reach(share * 0.9); });
        return file;
    };
    const std::string as_asked = encode(options.image.quality);
    if (as_asked.size() <= options.most_bytes) return sink(as_asked);

    SizeEstimator estimator(drawing, viewport, progress.stop);
    const ImageEncoding encoding = options.image.encoding;
    std::optional<std::string> best;
    int fitting = lowest_quality - 1;
    int too_high = options.image.quality;
    // Each real file corrects the estimates for the next guess.
    for (std::pair last{too_high, as_asked.size()}; encoding != ImageEncoding::png && fitting + 1 < too_high;) {
        const double room = static_cast<double>(options.most_bytes) * estimator.bytes(encoding, last.first) /
                            static_cast<double>(last.second);
        const int guess = estimator.best_quality(encoding, std::max(fitting, lowest_quality), too_high - 1, room);
        if (guess == fitting) break;
        std::string file = encode(guess);
        last = {guess, file.size()};
        if (file.size() > options.most_bytes) {
            too_high = guess;
        } else {
            fitting = guess;
            best = std::move(file);
        }
    }
    if (best) {
        progress.remark(fmt::format("has quality {}, not {}, to keep within the upload limit of {} MB.", fitting,
                                    options.image.quality, options.upload_limit));
        return sink(*best);
    }
    progress.warn(fmt::format("is over the upload limit of {} MB. {}", options.upload_limit,
                              what_would_fit(estimator, drawing, viewport, options)));
    sink(as_asked);
}

}  // namespace undercroft
