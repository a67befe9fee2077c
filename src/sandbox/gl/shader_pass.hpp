#pragma once

#include <string_view>

#include "sandbox/gl/texture.hpp"

namespace undercroft::sandbox {

/// A fragment shader of shaders/ and the texture it draws into. The texture keeps the picture, so a frame in
/// which nothing moved does not run the shader again.
class ShaderPass {
public:
    /// Throws an Error with the driver's complaint.
    explicit ShaderPass(std::string_view fragment_file);
    ~ShaderPass();
    ShaderPass(const ShaderPass&) = delete;
    ShaderPass& operator=(const ShaderPass&) = delete;

    void set(const char* uniform, double value) const;
    void set(const char* uniform, Vec value) const;
    void set(const char* uniform, Colour value) const;
    /// Each sampler needs a unit of its own. Bind just before `draw`.
    void bind(const char* sampler, int unit, const Texture& texture) const;

    /// gl_FragCoord counts from the top left. Times the uniform `texel_size`, it is in pixels.
    void draw(Point size);
    const Texture& picture() const { return picture_; }

private:
    int location(const char* uniform) const;

    unsigned program_ = 0;
    unsigned framebuffer_ = 0;
    unsigned vertices_ = 0;
    Texture picture_;
};

}  // namespace undercroft::sandbox
