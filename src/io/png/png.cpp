#include "io/png/png.hpp"

#include <libdeflate.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdlib>
#include <cstring>
#include <mutex>
#include <span>
#include <utility>

#include "base/error.hpp"
#include "render/paint/strokes.hpp"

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

/// Memory that stb_image_write is given for its filtered rows, which are the first thing that it asks for.
class LentMemory {
public:
    void lend(std::span<unsigned char> memory) {
        memory_ = memory;
        taken_ = false;
    }
    void* allocate(size_t size) {
        return !std::exchange(taken_, true) && size <= memory_.size() ? memory_.data() : std::malloc(size);
    }
    void release(void* memory) const {
        if (memory != memory_.data()) std::free(memory);
    }

private:
    std::span<unsigned char> memory_;
    bool taken_ = true;
};
LentMemory stb_memory;

}  // namespace
}  // namespace undercroft

#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_IMAGE_WRITE_STATIC
#define STBI_WRITE_NO_STDIO
#define STBIW_ZLIB_COMPRESS(data, size, deflated_size, quality) undercroft::deflated(data, size, quality, deflated_size)
#define STBIW_MALLOC(size) undercroft::stb_memory.allocate(size)
#define STBIW_REALLOC(memory, size) std::realloc(memory, size)
#define STBIW_FREE(memory) undercroft::stb_memory.release(memory)
#define STBIW_CRC32(data, size) libdeflate_crc32(0, data, size)
#include <stb_image_write.h>

namespace undercroft {
namespace {

using MallocBuffer = std::unique_ptr<unsigned char, decltype(&std::free)>;

constexpr size_t end_of_header = 33;

std::string big_endian(uint32_t number) {
    return {static_cast<char>(number >> 24), static_cast<char>(number >> 16), static_cast<char>(number >> 8),
            static_cast<char>(number)};
}

std::string chunk(std::string_view type, std::string_view data) {
    const std::string body = std::string(type).append(data);
    return big_endian(data.size()) + body + big_endian(libdeflate_crc32(0, body.data(), body.size()));
}

/// PNG's numbers for storing each byte as it is, or as its difference from a neighbour.
enum class RowFilter : uint8_t { none, left, above };

struct PngCompression {
    RowFilter filter = RowFilter::none;
    int level = 0;
};

/// Line art repeats exactly, and any row filter makes it both slower and larger.
constexpr PngCompression for_line_art{RowFilter::none, 3};
/// A third quicker, and a twentieth larger.
constexpr PngCompression for_large_line_art{RowFilter::none, 1};
/// Textures never repeat, so it pays to store differences, and not to search.
constexpr PngCompression for_textures{RowFilter::above, 1};

struct EncodedPng {
    MallocBuffer bytes;
    int size = 0;
};

/// Pixels as a PNG's bytes, laid out so that stb_image_write needs no second copy. It works downwards, and puts each
/// filtered row, after a byte for the filter, where the row above it was. So one row is spare at the top.
struct PackedRows {
    unsigned char* memory = nullptr;
    Point size;
    int channels = 0;

    size_t stride() const { return static_cast<size_t>(size.x) * channels + 1; }
    size_t byte_count() const { return (size.y + 1) * stride() + 1; }
    unsigned char* row(int y) const { return memory + (y + 1) * stride() + 1; }
};

/// Takes every `step`th row, and spoils them if they are `lent`.
EncodedPng encode_rows(const PackedRows& rows, PngCompression compression, int step, std::span<unsigned char> lent) {
    // stb_image_write keeps its settings in globals.
    static std::mutex mutex;
    const std::scoped_lock lock(mutex);
    stbi_write_force_png_filter = static_cast<int>(compression.filter);
    stbi_write_png_compression_level = compression.level;
    stb_memory.lend(lent);
    int size = 0;
    MallocBuffer bytes(stbi_write_png_to_mem(rows.row(0), static_cast<int>(rows.stride()) * step, rows.size.x,
                                             rows.size.y / step, rows.channels, &size),
                       &std::free);
    if (!bytes) throw Error("There is not enough memory for the picture. Lower view.pixels_per_cell.");
    return {std::move(bytes), size};
}

PngCompression compression_for(const PackedRows& rows) {
    const int step = std::max(1, rows.size.y / 48);
    const auto size_with = [&](RowFilter filter) { return encode_rows(rows, {filter, 1}, step, {}).size; };
    // The rows tried are far apart, so only the pixel to the left is a true neighbour.
    if (size_with(RowFilter::left) < size_with(RowFilter::none)) return for_textures;
    return rows.byte_count() > 100 * megabyte ? for_large_line_art : for_line_art;
}

/// Four bytes are written for each pixel, so a row of three channels runs into the spare byte after it.
void pack_row(std::span<const uint32_t> pixels, unsigned char* out, int channels) {
    for (uint32_t pixel : pixels) {
        if (channels == 4) pixel = unmultiplied(pixel);
        const uint32_t bytes = std::endian::native == std::endian::little
                                   ? (pixel & 0xff00ff00) | std::rotl(pixel & 0x00ff00ff, 16)
                                   : std::rotl(pixel, 8);
        std::memcpy(out, &bytes, sizeof bytes);
        out += channels;
    }
}

}  // namespace

uint32_t unmultiplied(uint32_t pixel) {
    const uint32_t alpha = pixel >> 24;
    if (alpha == 0 || alpha == 255) return pixel;
    const auto channel = [&](int shift) {
        return std::min(255U, ((pixel >> shift & 255) * 255 + alpha / 2) / alpha) << shift;
    };
    return alpha << 24 | channel(16) | channel(8) | channel(0);
}

PngEncoder::PngEncoder(Point size, Opacity opacity)
    : size_(size),
      channels_(opacity == Opacity::opaque ? 3 : 4),
      rows_(std::make_unique_for_overwrite<unsigned char[]>(PackedRows{nullptr, size, channels_}.byte_count())) {}

void PngEncoder::put(const PixelBand& band) {
    const PackedRows rows{rows_.get(), size_, channels_};
    const size_t width = band.width;
    for (int y = 0; y < band.height; ++y) pack_row({band.pixels + y * width, width}, rows.row(band.top + y), channels_);
}

void PngEncoder::finish(std::string_view chunks, const ByteSink& sink) {
    const PackedRows rows{rows_.get(), size_, channels_};
    const EncodedPng png = encode_rows(rows, compression_for(rows), 1, {rows.memory, rows.byte_count()});
    rows_.reset();
    const std::string_view whole(reinterpret_cast<const char*>(png.bytes.get()), png.size);
    sink(std::string(whole.substr(0, end_of_header)).append(chunks));
    sink(whole.substr(end_of_header));
}

std::string encode_png(Picture picture, std::string_view chunks, Opacity opacity) {
    PngEncoder png({picture.width(), picture.height()}, opacity);
    png.put({picture.row(0), 0, picture.width(), picture.height()});
    picture = {};
    std::string file;
    png.finish(chunks, [&](std::string_view part) { file += part; });
    return file;
}

std::string zlib_stream_of(std::string_view bytes, int level) {
    int size = 0;
    const MallocBuffer packed(deflated(bytes.data(), bytes.size(), level, &size), &std::free);
    if (!packed) throw std::bad_alloc();
    return {reinterpret_cast<const char*>(packed.get()), static_cast<size_t>(size)};
}

std::string payload_chunks(std::string_view text) {
    const std::string stream = zlib_stream_of(text, 6);
    std::string chunks;
    // libpng refuses a chunk of more than 8 MB.
    for (size_t at = 0; at < stream.size(); at += megabyte) chunks += chunk(payload_type, stream.substr(at, megabyte));
    return chunks;
}

std::string resolution_chunk(double dots_per_inch) {
    const std::string per_metre = big_endian(static_cast<uint32_t>(std::lround(dots_per_inch / 0.0254)));
    return chunk("pHYs", per_metre + per_metre + '\1');
}

}  // namespace undercroft
