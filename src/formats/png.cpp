#include "formats/png.hpp"

#include <libdeflate.h>

#include <cmath>
#include <cstdlib>

#include "base/error.hpp"
#include "base/files.hpp"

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

using namespace std::string_view_literals;
using Bytes = std::unique_ptr<unsigned char, decltype(&std::free)>;

constexpr std::string_view signature = "\x89PNG\r\n\x1a\n";
constexpr size_t end_of_header = 33;
/// The keyword, then: compressed, by zlib, no language, no translation.
constexpr std::string_view payload_start = "undercroft\0\1\0\0\0"sv;

std::string big_endian(uint32_t number) {
    return {static_cast<char>(number >> 24), static_cast<char>(number >> 16), static_cast<char>(number >> 8),
            static_cast<char>(number)};
}

uint32_t number_at(std::string_view bytes, size_t at) {
    uint32_t number = 0;
    for (const char byte : bytes.substr(at, 4)) number = number << 8 | static_cast<uint8_t>(byte);
    return number;
}

std::string chunk(std::string_view type, std::string_view data) {
    const std::string body = std::string(type).append(data);
    return big_endian(data.size()) + body + big_endian(libdeflate_crc32(0, body.data(), body.size()));
}

std::string inflated(std::string_view data, size_t limit) {
    const std::unique_ptr<libdeflate_decompressor, decltype(&libdeflate_free_decompressor)> decompressor(
        libdeflate_alloc_decompressor(), &libdeflate_free_decompressor);
    for (size_t room = data.size() * 8 + 1024;; room *= 4) {
        std::string text(std::min(room, limit), '\0');
        size_t size = 0;
        const auto result =
            libdeflate_zlib_decompress(decompressor.get(), data.data(), data.size(), text.data(), text.size(), &size);
        if (result == LIBDEFLATE_SUCCESS) return text.erase(size);
        if (result != LIBDEFLATE_INSUFFICIENT_SPACE) throw Error("the dungeon inside it is damaged. Export it again.");
        if (room >= limit)
            throw Error("the dungeon inside it is larger than {} MB. Open its saved file instead.", limit / megabyte);
    }
}

}  // namespace

std::string encode_png(Picture picture, std::string_view chunks) {
    // Three bytes a pixel fit where the four were.
    auto* const bytes = reinterpret_cast<unsigned char*>(picture.pixels().data());
    unsigned char* out = bytes;
    for (const uint32_t pixel : picture.pixels()) {
        *out++ = static_cast<unsigned char>(pixel >> 16);
        *out++ = static_cast<unsigned char>(pixel >> 8);
        *out++ = static_cast<unsigned char>(pixel);
    }
    // On line art, trying the row filters takes five times as long and gives a larger file.
    [[maybe_unused]] static const int no_filter = stbi_write_force_png_filter = 0;
    int size = 0;
    const Bytes png(stbi_write_png_to_mem(bytes, 0, picture.width(), picture.height(), 3, &size), &std::free);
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

bool is_png(std::string_view content) {
    return content.starts_with(signature);
}

std::optional<std::string> read_payload(std::string_view png, size_t limit) {
    for (size_t at = signature.size(); at + 12 <= png.size();) {
        const size_t size = number_at(png, at);
        const std::string_view type = png.substr(at + 4, 4);
        const std::string_view data = png.substr(at + 8, size);
        if (type == "IEND") return std::nullopt;
        if (data.size() < size) break;
        if (type == "iTXt" && data.starts_with(payload_start))
            return inflated(data.substr(payload_start.size()), limit);
        at += size + 12;
    }
    throw Error("the picture is cut short. Copy or export it again.");
}

}  // namespace undercroft
