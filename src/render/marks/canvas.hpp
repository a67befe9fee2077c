#pragma once

#include <span>
#include <string_view>

#include "render/marks/drawing.hpp"

namespace undercroft {

/// Draws in a frame of its own, so that one symbol serves at any place, turn and size, and in the legend.
class Canvas {
public:
    /// `across` is where the frame's (1,0) points on the page. Its length is the scale.
    explicit Canvas(Drawing& drawing, Vec origin = {}, Vec across = {1, 0}, MarkRole role = MarkRole::other)
        : drawing_(&drawing), origin_(origin), across_(across), scale_(across.length()), role_(role) {}

    /// A frame within this one.
    Canvas at(Vec origin, Vec across = {1, 0}) const {
        return Canvas(*drawing_, place(origin), place(across) - origin_, role_);
    }

    /// The same place, with north up the page again.
    Canvas upright() const { return Canvas(*drawing_, origin_, {scale_, 0}, role_); }
    /// The same frame, for marks of this role.
    Canvas as(MarkRole role) const { return Canvas(*drawing_, origin_, across_, role); }

    void line(Vec from, Vec to, Pen pen) const;
    void polyline(std::span<const Vec> points, Pen pen) const;
    void polyline(std::initializer_list<Vec> points, Pen pen) const { polyline(std::span(points), pen); }
    void dashed(Vec from, Vec to, Pen pen, double period) const;
    void arrow(Vec from, Vec to, Pen pen, double head) const;
    void polygon(std::span<const Vec> corners, std::optional<Colour> fill, std::optional<Pen> pen = {}) const;
    void polygon(std::initializer_list<Vec> corners, std::optional<Colour> fill, std::optional<Pen> pen = {}) const {
        polygon(std::span(corners), fill, pen);
    }
    void box(Vec low, Vec high, std::optional<Colour> fill, std::optional<Pen> pen = {}) const;
    void disc(Vec centre, double radius, Colour fill, std::optional<Pen> pen = {}) const;
    /// From one angle to another, in radians clockwise from east.
    void arc(Vec centre, double radius, double from, double to, Pen pen) const;
    /// Text stays upright whatever the frame.
    void text(Text text) const;
    void image(PlacedImage image) const;
    /// Draws another drawing's marks again in this frame. They keep their roles.
    void copy(const Drawing& other) const;

    /// For marks of other kinds: where a point of this frame is on the page, and the page.
    Vec place(Vec local) const { return origin_ + across_ * local.x + across_.turned() * local.y; }
    Drawing& drawing() const { return *drawing_; }

private:
    Drawing* drawing_;
    Vec origin_;
    Vec across_;
    double scale_;
    MarkRole role_;
};

/// The frame whose up (0,-1) points to this side.
constexpr Vec across_when_facing(Side side) {
    return vec(step(side)).turned();
}

}  // namespace undercroft
