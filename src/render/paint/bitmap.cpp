#include "render/paint/bitmap.hpp"

#include <algorithm>

#include "render/paint/cairo_images.hpp"

namespace undercroft {
namespace {

constexpr int smallest_enlargement = 512;

int longer_side(const Picture& picture) {
    return std::max(picture.width(), picture.height());
}

}  // namespace

Bitmap::Bitmap(Picture original) {
    int times = 1;
    while (longer_side(original) * times < smallest_enlargement) times *= 2;
    if (times > 1)
        original = copy_of(surface_over(original).get(), original.width() * times, original.height() * times);
    sizes_.push_back(std::move(original));
    while (longer_side(sizes_.back()) > 2) {
        const Picture& last = sizes_.back();
        sizes_.push_back(copy_of(surface_over(last).get(), (last.width() + 1) / 2, (last.height() + 1) / 2));
    }
}

const Picture& Bitmap::at_least(double pixels) const {
    size_t index = 0;
    while (index + 1 < sizes_.size() && longer_side(sizes_[index + 1]) >= pixels) ++index;
    return sizes_[index];
}

std::shared_ptr<const Bitmap> Bitmap::toned(Colour ink, Colour paper) const {
    struct TonedBitmap {
        Colour ink;
        Colour paper;
        std::shared_ptr<const Bitmap> bitmap;
    };
    const auto make = [&] {
        const Picture& largest = sizes_.front();
        Picture shades(largest.width(), largest.height());
        std::ranges::transform(largest.pixels(), shades.pixels().begin(), [&](uint32_t pixel) {
            // The channels are premultiplied, so `light` runs from 0 to `alpha`.
            const uint32_t alpha = pixel >> 24;
            const uint32_t light = (77 * (pixel >> 16 & 255) + 151 * (pixel >> 8 & 255) + 28 * (pixel & 255)) >> 8;
            const auto mix = [&](uint32_t dark, uint32_t pale) {
                return (dark * (alpha - light) + pale * light) / 255;
            };
            return alpha << 24 | mix(ink.red, paper.red) << 16 | mix(ink.green, paper.green) << 8 |
                   mix(ink.blue, paper.blue);
        });
        return std::make_shared<TonedBitmap>(
            TonedBitmap{ink, paper, std::make_shared<const Bitmap>(std::move(shades))});
    };
    const auto is_wanted = [&](const TonedBitmap& kept) { return kept.ink == ink && kept.paper == paper; };
    return memo_.find_or_make<TonedBitmap>(is_wanted, make)->bitmap;
}

}  // namespace undercroft
