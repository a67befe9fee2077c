#include "render/paint/mosaic.hpp"

#include "render/paint/bitmap.hpp"

namespace undercroft {

std::vector<Shape> mosaic_of(const PlacedImage& image, double patches) {
    const Picture& picture = image.bitmap->at_least(patches);
    const Vec across = (image.corners[1] - image.corners[0]) * (1.0 / picture.width());
    const Vec down = (image.corners[3] - image.corners[0]) * (1.0 / picture.height());
    std::vector<Shape> shapes;
    for (const Point at : Rect{0, 0, picture.width(), picture.height()}) {
        const uint32_t pixel = picture.at(at.x, at.y);
        const uint32_t alpha = pixel >> 24;
        if (alpha == 0) continue;
        const auto channel = [&](int shift) { return static_cast<uint8_t>((pixel >> shift & 255) * 255 / alpha); };
        const Vec corner = image.corners[0] + across * at.x + down * at.y;
        shapes.push_back({{}, {channel(16), channel(8), channel(0), static_cast<uint8_t>(alpha)}});
        shapes.back().add({corner, corner + across, corner + across + down, corner + down});
    }
    return shapes;
}

}  // namespace undercroft
