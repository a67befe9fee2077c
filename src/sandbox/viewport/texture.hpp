#pragma once

#include <span>

#include "base/grid.hpp"
#include "drawing/drawing.hpp"
#include "drawing/paint/picture.hpp"

namespace undercroft::sandbox {

/// An OpenGL texture. Row 0 is the top.
class Texture {
public:
    Texture();
    ~Texture();
    Texture(const Texture&) = delete;
    Texture& operator=(const Texture&) = delete;

    void load(const Picture& picture);
    /// For a `usampler2D`.
    void load(const Grid<uint32_t>& numbers);
    /// A list, wrapped into rows of the texture's width.
    void load(std::span<const Colour> colours);
    /// Blank, for a shader to draw into.
    void reserve(Point size);

    unsigned name() const { return name_; }
    Point size() const { return size_; }

private:
    struct Layout;
    void upload(Point size, const Layout& layout, const void* data);

    unsigned name_ = 0;
    Point size_;
};

/// Until the blending is next set, pictures are taken to have colours already multiplied by their alpha.
void blend_premultiplied();

}  // namespace undercroft::sandbox
