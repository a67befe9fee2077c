#include "render/paint/picture_text.hpp"

#include <cairo.h>
#include <glib.h>

#include <cstring>

#include "base/error.hpp"
#include "base/wording.hpp"
#include "render/paint/cairo_images.hpp"

namespace undercroft {
namespace {

constexpr std::string_view base64_marker = ";base64,";

[[noreturn]] void refuse_size() {
    throw Error("it is larger than {} MB. Scale it down: 256 pixels to a cell are plenty.",
                largest_object_picture / megabyte);
}

/// Before anything is decoded.
void check_png_header(std::string_view png, int widest) {
    constexpr size_t width_at = 16;
    if (png.starts_with("\xff\xd8\xff")) throw Error("it is a JPEG. Save it as a PNG.");
    if (!png.starts_with("\x89PNG\r\n\x1a\n")) throw Error("it is not a PNG. Save it as one.");
    if (png.size() < width_at + 8 || png.substr(width_at - 4, 4) != "IHDR") return;
    const auto number_at = [&](size_t at) {
        int64_t number = 0;
        for (const char byte : png.substr(at, 4)) number = number << 8 | static_cast<unsigned char>(byte);
        return number;
    };
    const int64_t width = number_at(width_at);
    const int64_t height = number_at(width_at + 4);
    if (std::max(width, height) > widest)
        throw Error("it has {} × {} pixels. Scale it down to at most {} each way.", with_commas(width),
                    with_commas(height), with_commas(widest));
}

Picture decode_object_png(std::string_view png) {
    if (png.size() > largest_object_picture) refuse_size();
    return decode_png(png, widest_object_picture);
}

Picture decode_picture_text(std::string_view text) {
    const size_t marker = text.find(base64_marker);
    if (marker == std::string_view::npos)
        throw Error(
            "it does not start with data:image/png;base64, as a picture does. Give the name of a PNG file instead.");
    // The text may be broken into lines.
    if (text.size() > 2 * largest_object_picture) refuse_size();
    const std::string digits(text.substr(marker + base64_marker.size()));
    gsize count = 0;
    const std::unique_ptr<guchar, decltype(&g_free)> bytes(g_base64_decode(digits.c_str(), &count), &g_free);
    return decode_object_png({reinterpret_cast<const char*>(bytes.get()), count});
}

}  // namespace

Picture decode_png(std::string_view png, int widest) {
    check_png_header(png, widest);
    const auto read = [](void* source, unsigned char* bytes, unsigned count) {
        std::string_view& rest = *static_cast<std::string_view*>(source);
        if (count > rest.size()) return CAIRO_STATUS_READ_ERROR;
        std::memcpy(bytes, rest.data(), count);
        rest.remove_prefix(count);
        return CAIRO_STATUS_SUCCESS;
    };
    const ImageSurface image(cairo_image_surface_create_from_png_stream(read, &png), &cairo_surface_destroy);
    if (cairo_surface_status(image.get()) != CAIRO_STATUS_SUCCESS)
        throw Error("it is damaged or cut short. Save the PNG again.");
    return copy_of(image.get(), cairo_image_surface_get_width(image.get()),
                   cairo_image_surface_get_height(image.get()));
}

std::string picture_text_of(std::string_view png) {
    decode_object_png(png);
    const std::unique_ptr<gchar, decltype(&g_free)> digits(
        g_base64_encode(reinterpret_cast<const guchar*>(png.data()), png.size()), &g_free);
    return fmt::format("data:image/png{}{}", base64_marker, digits.get());
}

void require_readable(const ObjectPicture& picture) {
    decode_picture_text(picture.text());
}

std::shared_ptr<const Bitmap> bitmap_of(const ObjectPicture& picture) {
    if (picture.empty() || picture.is_path()) return nullptr;
    const auto decoded = [&]() -> std::shared_ptr<const Bitmap> {
        try {
            return std::make_shared<const Bitmap>(decode_picture_text(picture.text()));
        } catch (const Error&) {
            // Opening its file has warned of it.
            return nullptr;
        }
    };
    // A failure is kept too.
    using KeptBitmap = std::shared_ptr<const Bitmap>;
    return *picture.memo().find_or_make<KeptBitmap>([](const KeptBitmap&) { return true; },
                                                    [&] { return std::make_shared<KeptBitmap>(decoded()); });
}

}  // namespace undercroft
