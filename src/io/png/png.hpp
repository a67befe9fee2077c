#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "base/files.hpp"
#include "render/paint/paint.hpp"

namespace undercroft {

/// The largest picture we make. stb_image_write counts bytes in an int, and needs all the pixels at once.
inline constexpr int longest_picture_side = 24'000;
inline constexpr int64_t most_picture_pixels = 200'000'000;

inline constexpr std::string_view png_signature = "\x89PNG\r\n\x1a\n";
/// The type of our own chunks. Its cases say that it is optional, private, and to be dropped by a program that changes
/// the picture. A text chunk would not do: Pillow refuses a picture whose text unpacks past 1 MB.
inline constexpr std::string_view payload_type = "unDC";
/// Unpacked. It is above the longest text that a recipe can hold.
inline constexpr size_t largest_in_picture = 64 * megabyte;
enum class Opacity : uint8_t { opaque, see_through };

/// The painter's colours are multiplied by their alpha, and those in a file are not.
uint32_t unmultiplied(uint32_t pixel);

/// Gathers a whole picture, as stb_image_write needs.
class PngEncoder {
public:
    PngEncoder(Point size, Opacity opacity);

    /// From any thread, in any order.
    void put(const PixelBand& band);
    /// `chunks` are whole chunks to put before the pixels.
    void finish(std::string_view chunks, const ByteSink& sink);

private:
    Point size_;
    int channels_;
    std::unique_ptr<unsigned char[]> rows_;
};

/// The content of a PNG file. `chunks` are whole chunks to put before the pixels.
std::string encode_png(Picture picture, std::string_view chunks = {}, Opacity opacity = Opacity::opaque);

/// The level runs from 1, the fastest, to 12.
std::string zlib_stream_of(std::string_view bytes, int level);
/// The text as one zlib stream, cut into chunks of `payload_type`.
std::string payload_chunks(std::string_view text);
/// A pHYs chunk.
std::string resolution_chunk(double dots_per_inch);

bool is_png(std::string_view content);
/// The text of the payload, if there is one. Throws an Error if the file is damaged.
std::optional<std::string> read_payload(std::string_view png, size_t limit);

}  // namespace undercroft
