#include "formats/png.hpp"

#include <libdeflate.h>

#include <cmath>
#include <cstdlib>

#include "base/error.hpp"

namespace undercroft {
namespace {

/// Returns memory from malloc, as stb_image_write expects.
unsigned char* deflated(const void* data, size_t size, int level, int* deflated_size) {
    const std::unique_ptr<libdeflate_compressor, decltype(&libdeflate_free_compressor)> compressor(
        libdeflate_alloc_compressor(level), &libdeflate_free_compressor);
    if (!compressor) return nullptr;
    const size_t bound = libdeflate_zlib_compress_bound(compressor.get(), size);
    auto* out = static_cast<unsigned char*>(std::malloc(bound));
    if (out) *deflated_size = static_cast<int>(libdeflate_zlib_compress(compressor.get(), data, size, out, bound));
    return out;
}

}  // namespace
}  // namespace undercroft

#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_IMAGE_WRITE_STATIC
#define STBI_WRITE_NO_STDIO
#define STBIW_ZLIB_COMPRESS(data, size, deflated_size, quality) undercroft::deflated(data, size, 3, deflated_size)
#define STBIW_CRC32(data, size) libdeflate_crc32(0, data, size)
#include <stb_image_write.h>

namespace undercroft {
namespace {

using Bytes = std::unique_ptr<unsigned char, decltype(&std::free)>;

constexpr size_t end_of_header = 33;

std::string big_endian(uint32_t number) {
    return {static_cast<char>(number >> 24), static_cast<char>(number >> 16), static_cast<char>(number >> 8),
            static_cast<char>(number)};
}

std::string chunk(std::string_view type, std::string_view data) {
    const std::string body = std::string(type).append(data);
    return big_endian(data.size()) + body + big_endian(libdeflate_crc32(0, body.data(), body.size()));
}

}  // namespace

std::string encode_png(Picture picture, std::string_view chunks, Opacity opacity) {
    auto* const bytes = reinterpret_cast<unsigned char*>(picture.pixels().data());
    unsigned char* out = bytes;
    const bool alpha = opacity == Opacity::see_through;
    for (const uint32_t pixel : picture.pixels()) {
        // The painter's colours are multiplied by their alpha, and a PNG's are not.
        const uint32_t cover = alpha ? pixel >> 24 : 255;
        for (const int shift : {16, 8, 0}) {
            const uint32_t value = pixel >> shift & 255;
            *out++ = static_cast<unsigned char>(
                cover == 0 || cover == 255 ? value : std::min(255U, (value * 255 + cover / 2) / cover));
        }
        if (alpha) *out++ = static_cast<unsigned char>(cover);
    }
    // On line art, trying the row filters takes five times as long and gives a larger file.
    [[maybe_unused]] static const int no_filter = stbi_write_force_png_filter = 0;
    int size = 0;
    const Bytes png(stbi_write_png_to_mem(bytes, 0, picture.width(), picture.height(), alpha ? 4 : 3, &size),
                    &std::free);
    if (!png) throw Error("There is not enough memory for the picture. Lower view.pixels_per_cell.");
    const std::string_view whole(reinterpret_cast<const char*>(png.get()), size);
    return std::string(whole.substr(0, end_of_header)).append(chunks).append(whole.substr(end_of_header));
}

std::string payload_chunk(std::string_view text) {
    int size = 0;
    const Bytes packed(deflated(text.data(), text.size(), 6, &size), &std::free);
    if (!packed) throw std::bad_alloc();
    return chunk("iTXt", std::string(payload_start).append(reinterpret_cast<const char*>(packed.get()), size));
}

std::string resolution_chunk(double dots_per_inch) {
    const std::string per_metre = big_endian(static_cast<uint32_t>(std::lround(dots_per_inch / 0.0254)));
    return chunk("pHYs", per_metre + per_metre + '\1');
}

}  // namespace undercroft
