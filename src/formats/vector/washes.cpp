#include "formats/vector/washes.hpp"

#include <cstring>

#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_IMAGE_WRITE_STATIC
#define STBI_WRITE_NO_STDIO
#include <stb_image_write.h>

namespace undercroft {

std::span<const Mark> vectors_of(const Drawing& drawing) {
    const auto last = std::find_if(drawing.marks.rbegin(), drawing.marks.rend(),
                                   [](const Mark& mark) { return std::holds_alternative<Wash>(mark); });
    return {last.base(), drawing.marks.end()};
}

Drawing underlay_of(const Drawing& drawing) {
    return {
        drawing.page, drawing.paper, {drawing.marks.begin(), drawing.marks.end() - std::ssize(vectors_of(drawing))}};
}

std::vector<Frame> strips_of(const Frame& frame, int most_pixels) {
    constexpr int underlap = 8;
    const int rows = std::max(2 * underlap, most_pixels / std::max(1, frame.width));
    std::vector<Frame> strips;
    for (int top = 0; top < frame.height; top += rows) {
        strips.push_back({frame.to_page(vec({0, top})), frame.pixels_per_cell, frame.width,
                          std::min(rows + underlap, frame.height - top)});
    }
    return strips;
}

std::string encode_jpeg(Picture picture) {
    constexpr int quality = 88;
    for (uint32_t& pixel : picture.pixels()) {
        // The channels are premultiplied.
        const uint32_t white = 255 - (pixel >> 24);
        const auto channel = [&](int shift) {
            return static_cast<uint8_t>(std::min(255U, (pixel >> shift & 255) + white));
        };
        const std::array<uint8_t, 4> bytes{channel(16), channel(8), channel(0), 255};
        std::memcpy(&pixel, bytes.data(), bytes.size());
    }
    std::string jpeg;
    const auto append = [](void* file, void* bytes, int size) {
        static_cast<std::string*>(file)->append(static_cast<const char*>(bytes), size);
    };
    stbi_write_jpg_to_func(append, &jpeg, picture.width(), picture.height(), 4, picture.pixels().data(), quality);
    return jpeg;
}

}  // namespace undercroft
