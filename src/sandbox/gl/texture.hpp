#pragma once

#include <span>

#include "geometry/grid.hpp"
#include "render/marks/drawing.hpp"
#include "render/paint/picture.hpp"

namespace undercroft::sandbox {

/// The longest side that the card allows, which is at least 1,024. UNDERCROFT_TEXTURE_SIZE lowers it.
int largest_texture();

/// An OpenGL texture. Row 0 is the top.
class Texture {
public:
    Texture();
    ~Texture();
    Texture(const Texture&) = delete;
    Texture& operator=(const Texture&) = delete;

    /// One too large for the card is held at a lower resolution.
    void load(const Picture& picture);
    /// For a `usampler2D`. It must be within largest_texture().
    void load(const Grid<uint32_t>& numbers);
    /// A list, wrapped into rows of the texture's width.
    void load(std::span<const Colour> colours);
    /// Blank, for a shader to draw into. Returns the size in texels, which the card may limit.
    Point reserve(Point size);

    unsigned name() const { return name_; }
    /// In pixels, as it was asked for.
    Point size() const { return size_; }

private:
    struct PixelFormat;
    void upload(Point size, const PixelFormat& pixel_format, const void* data);

    unsigned name_ = 0;
    Point size_;
};

/// Until the blending is next set, pictures are taken to have colours already multiplied by their alpha.
void blend_premultiplied();

}  // namespace undercroft::sandbox
