#include "sandbox/viewport/texture.hpp"

#include <glad/gl.h>

namespace undercroft::sandbox {

struct Texture::Layout {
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
    upload({picture.width(), picture.height()}, {GL_RGBA8, GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV, GL_LINEAR},
           picture.pixels().data());
}

void Texture::load(const Grid<uint32_t>& numbers) {
    upload({numbers.area().w, numbers.area().h}, {GL_R32UI, GL_RED_INTEGER, GL_UNSIGNED_INT}, numbers.cells().data());
}

void Texture::load(std::span<const Colour> colours) {
    constexpr int width = 1024;
    std::vector<Colour> rows(colours.begin(), colours.end());
    rows.resize((rows.size() / width + 1) * width);
    upload({width, static_cast<int>(rows.size() / width)}, {}, rows.data());
}

void Texture::reserve(Point size) {
    if (size != size_) upload(size, {}, nullptr);
}

void Texture::upload(Point size, const Layout& layout, const void* data) {
    size_ = size;
    glBindTexture(GL_TEXTURE_2D, name_);
    for (const GLenum which : {GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER})
        glTexParameteri(GL_TEXTURE_2D, which, layout.filter);
    for (const GLenum which : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T})
        glTexParameteri(GL_TEXTURE_2D, which, GL_CLAMP_TO_EDGE);
    glTexImage2D(GL_TEXTURE_2D, 0, layout.stored, size.x, size.y, 0, layout.order, layout.type, data);
}

void blend_premultiplied() {
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}

}  // namespace undercroft::sandbox
