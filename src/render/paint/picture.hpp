#pragma once

#include <cstdint>
#include <memory>
#include <span>

namespace undercroft {

/// Pixels as 0xAARRGGBB, row by row from the top.
class Picture {
public:
    Picture() = default;
    /// The pixels start unset, since whoever asks for a picture fills it.
    Picture(int width, int height)
        : width_(width), height_(height), pixels_(std::make_unique_for_overwrite<uint32_t[]>(count())) {}

    int width() const { return width_; }
    int height() const { return height_; }
    std::span<uint32_t> pixels() { return {pixels_.get(), count()}; }
    std::span<const uint32_t> pixels() const { return {pixels_.get(), count()}; }
    uint32_t* row(int y) { return pixels_.get() + static_cast<size_t>(y) * width_; }
    uint32_t at(int x, int y) const { return pixels_[static_cast<size_t>(y) * width_ + x]; }

private:
    size_t count() const { return static_cast<size_t>(width_) * height_; }

    int width_ = 0;
    int height_ = 0;
    std::unique_ptr<uint32_t[]> pixels_;
};

}  // namespace undercroft
