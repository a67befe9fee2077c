#include "sandbox/gl/texture.hpp"

#include <cairo.h>
#include <fmt/core.h>
#include <glad/gl.h>

#include "sandbox/state/trace.hpp"

namespace undercroft::sandbox {

namespace {

/// The least that OpenGL 3.3 allows a card.
constexpr int smallest_limit = 1024;

Point within_limit(Point size) {
    return {std::min(size.x, largest_texture()), std::min(size.y, largest_texture())};
}

Picture scaled_to(const Picture& picture, Point size) {
    Picture smaller(size.x, size.y);
    const auto surface_of = [](const Picture& one) {
        // Cairo only reads the source.
        auto* bytes = reinterpret_cast<unsigned char*>(const_cast<uint32_t*>(one.pixels().data()));
        return cairo_image_surface_create_for_data(bytes, CAIRO_FORMAT_ARGB32, one.width(), one.height(),
                                                   4 * one.width());
    };
    cairo_surface_t* from = surface_of(picture);
    cairo_surface_t* to = surface_of(smaller);
    cairo_t* cairo = cairo_create(to);
    cairo_scale(cairo, static_cast<double>(size.x) / picture.width(), static_cast<double>(size.y) / picture.height());
    cairo_set_source_surface(cairo, from, 0, 0);
    cairo_set_operator(cairo, CAIRO_OPERATOR_SOURCE);
    cairo_paint(cairo);
    cairo_destroy(cairo);
    cairo_surface_destroy(to);
    cairo_surface_destroy(from);
    return smaller;
}

}  // namespace

int largest_texture() {
    static const int side = [] {
        GLint limit = smallest_limit;
        glGetIntegerv(GL_MAX_TEXTURE_SIZE, &limit);
        const char* wanted = std::getenv("UNDERCROFT_TEXTURE_SIZE");
        return wanted ? static_cast<int>(std::clamp<long>(std::strtol(wanted, nullptr, 10), smallest_limit, limit))
                      : limit;
    }();
    return side;
}

struct Texture::PixelFormat {
    GLint stored = GL_RGBA8;
    GLenum order = GL_RGBA;
    GLenum type = GL_UNSIGNED_BYTE;
    GLint filter = GL_NEAREST;
};

Texture::Texture() {
    glGenTextures(1, &name_);
}

Texture::~Texture() {
    glDeleteTextures(1, &name_);
}

void Texture::load(const Picture& picture) {
    constexpr PixelFormat pixel_format{GL_RGBA8, GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV, GL_LINEAR};
    const Point size{picture.width(), picture.height()};
    const Point texels = within_limit(size);
    upload(texels, pixel_format, texels == size ? picture.pixels().data() : scaled_to(picture, texels).pixels().data());
    size_ = size;
}

void Texture::load(const Grid<uint32_t>& numbers) {
    upload({numbers.area().w, numbers.area().h}, {GL_R32UI, GL_RED_INTEGER, GL_UNSIGNED_INT}, numbers.cells().data());
}

void Texture::load(std::span<const Colour> colours) {
    constexpr int width = smallest_limit;
    std::vector<Colour> rows(colours.begin(), colours.end());
    rows.resize(std::min<size_t>(rows.size() / width + 1, largest_texture()) * width);
    upload({width, static_cast<int>(rows.size() / width)}, {}, rows.data());
}

Point Texture::reserve(Point size) {
    if (size != size_) upload(within_limit(size), {}, nullptr);
    size_ = size;
    return within_limit(size);
}

void Texture::upload(Point size, const PixelFormat& pixel_format, const void* data) {
    if (tracing() && std::max(size.x, size.y) > smallest_limit) trace(fmt::format("texture: {} by {}", size.x, size.y));
    size_ = size;
    glBindTexture(GL_TEXTURE_2D, name_);
    for (const GLenum which : {GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER})
        glTexParameteri(GL_TEXTURE_2D, which, pixel_format.filter);
    for (const GLenum which : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T})
        glTexParameteri(GL_TEXTURE_2D, which, GL_CLAMP_TO_EDGE);
    glTexImage2D(GL_TEXTURE_2D, 0, pixel_format.stored, size.x, size.y, 0, pixel_format.order, pixel_format.type, data);
}

void blend_premultiplied() {
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}

}  // namespace undercroft::sandbox
