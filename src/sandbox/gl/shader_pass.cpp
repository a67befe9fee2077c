#include "sandbox/gl/shader_pass.hpp"

#include <glad/gl.h>

#include "base/embedded.hpp"

namespace undercroft::sandbox {
namespace {

void attach(GLuint program, GLenum stage, std::string_view file) {
    const std::string_view source = embedded_file(fmt::format("shaders/{}", file));
    const char* text = source.data();
    const auto length = static_cast<GLint>(source.size());
    const GLuint shader = glCreateShader(stage);
    glShaderSource(shader, 1, &text, &length);
    glCompileShader(shader);
    GLint compiled = 0;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    std::array<char, 1024> log{};
    glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
    glAttachShader(program, shader);
    glDeleteShader(shader);
    if (!compiled)
        throw Error("The graphics driver rejects shaders/{}. Update the driver. It says: {}", file, log.data());
}

}  // namespace

ShaderPass::ShaderPass(std::string_view fragment_file) : program_(glCreateProgram()) {
    attach(program_, GL_VERTEX_SHADER, "cover.vert");
    attach(program_, GL_FRAGMENT_SHADER, fragment_file);
    glLinkProgram(program_);
    GLint linked = 0;
    glGetProgramiv(program_, GL_LINK_STATUS, &linked);
    if (!linked) throw Error("The graphics driver cannot link shaders/{}. Update the driver.", fragment_file);
    glGenFramebuffers(1, &framebuffer_);
    glGenVertexArrays(1, &vertices_);
}

ShaderPass::~ShaderPass() {
    glDeleteVertexArrays(1, &vertices_);
    glDeleteFramebuffers(1, &framebuffer_);
    glDeleteProgram(program_);
}

int ShaderPass::location(const char* uniform) const {
    glUseProgram(program_);
    return glGetUniformLocation(program_, uniform);
}

void ShaderPass::set(const char* uniform, double value) const {
    glUniform1f(location(uniform), static_cast<float>(value));
}

void ShaderPass::set(const char* uniform, Vec value) const {
    glUniform2f(location(uniform), static_cast<float>(value.x), static_cast<float>(value.y));
}

void ShaderPass::set(const char* uniform, Colour value) const {
    glUniform3f(location(uniform), value.red / 255.0F, value.green / 255.0F, value.blue / 255.0F);
}

void ShaderPass::bind(const char* sampler, int unit, const Texture& texture) const {
    // Unit 0 is left to uploads, which would unbind whatever stood there.
    glUniform1i(location(sampler), unit + 1);
    glActiveTexture(GL_TEXTURE1 + unit);
    glBindTexture(GL_TEXTURE_2D, texture.name());
    glActiveTexture(GL_TEXTURE0);
}

void ShaderPass::draw(Point size) {
    const Point texels = picture_.reserve(size);
    set("texel_size", Vec{static_cast<double>(size.x) / texels.x, static_cast<double>(size.y) / texels.y});
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, picture_.name(), 0);
    glViewport(0, 0, texels.x, texels.y);
    glUseProgram(program_);
    glBindVertexArray(vertices_);
    glDrawArrays(GL_TRIANGLES, 0, 3);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
}

}  // namespace undercroft::sandbox
