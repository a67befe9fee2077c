#include <libdeflate.h>

#include "base/error.hpp"
#include "base/files.hpp"
#include "io/png/png.hpp"

namespace undercroft {
namespace {

uint32_t number_at(std::string_view bytes, size_t at) {
    uint32_t number = 0;
    for (const char byte : bytes.substr(at, 4)) number = number << 8 | static_cast<uint8_t>(byte);
    return number;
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

/// Release 1.0.0 wrote a text chunk, which other programs may have written back as any of the three kinds.
std::optional<std::string> payload_in_text(std::string_view type, std::string_view data, size_t limit) {
    constexpr std::string_view keyword{"undercroft\0", 11};
    if (!data.starts_with(keyword) || data.size() < keyword.size() + 4) return std::nullopt;
    data.remove_prefix(keyword.size());
    if (type == "tEXt") return std::string(data);
    if (type == "zTXt") return inflated(data.substr(1), limit);
    if (type != "iTXt") return std::nullopt;
    // Two bytes on its packing, then a language and a translation.
    const std::string_view text = data.substr(data.find('\0', data.find('\0', 2) + 1) + 1);
    return data[0] == 0 ? std::string(text) : inflated(text, limit);
}

}  // namespace

bool is_png(std::string_view content) {
    return content.starts_with(png_signature);
}

std::optional<std::string> read_payload(std::string_view png, size_t limit) {
    std::string packed;
    for (size_t at = png_signature.size(); at + 12 <= png.size();) {
        const size_t size = number_at(png, at);
        const std::string_view type = png.substr(at + 4, 4);
        const std::string_view data = png.substr(at + 8, size);
        if (type == "IEND") return packed.empty() ? std::nullopt : std::optional(inflated(packed, limit));
        if (data.size() < size) break;
        if (type == payload_type) packed += data;
        if (auto payload = payload_in_text(type, data, limit)) return payload;
        at += size + 12;
    }
    throw Error("the picture is cut short. Copy or export it again.");
}

}  // namespace undercroft
