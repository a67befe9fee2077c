#pragma once

#include <algorithm>

#include "render/paint/paint.hpp"

namespace undercroft::sandbox {

/// Which part of a page a pane shows.
class Camera {
public:
    Viewport viewport() const { return {centre_ - vec(size_) * (0.5 / scale_), scale_, size_.x, size_.y}; }
    Vec centre() const { return centre_; }
    /// Whether the user has left it alone since it was last fitted.
    bool fitted() const { return fitted_.has_value(); }

    void resize(Point pixels) {
        if (pixels == size_) return;
        size_ = pixels;
        if (fitted_) fit(*fitted_, largest_fit_);
    }

    void fit(Rect page, double largest_scale = 64) {
        largest_fit_ = largest_scale;
        centre_ = centre_of(page);
        scale_ = std::clamp(fitted_viewport(page, size_.x, size_.y, 8).pixels_per_cell, smallest, largest_fit_);
        fitted_ = page;
    }

    void pan(Vec pixels) { look_at(centre_ - pixels * (1 / scale_)); }

    void look_at(Vec place) {
        constexpr double farthest = 1e7;
        centre_ = {std::clamp(place.x, -farthest, farthest), std::clamp(place.y, -farthest, farthest)};
        fitted_.reset();
    }

    /// The place under this pixel stays under it.
    void zoom(double factor, Vec pixel) {
        const Vec place = viewport().to_page(pixel);
        scale_ = std::clamp(scale_ * factor, smallest, largest);
        pan(pixel - viewport().to_pixels(place));
    }

    void zoom(double factor) { zoom(factor, vec(size_) * 0.5); }

private:
    static constexpr double smallest = 0.005;
    static constexpr double largest = 400;

    Vec centre_;
    double scale_ = 16;
    Point size_{1, 1};
    std::optional<Rect> fitted_;
    double largest_fit_ = 64;
};

}  // namespace undercroft::sandbox
