#include "render/marks/canvas.hpp"

#include <numbers>

namespace undercroft {

void Canvas::line(Vec from, Vec to, Pen pen) const {
    pen.width *= scale_;
    auto* strokes = drawing_->marks.empty() ? nullptr : std::get_if<Strokes>(&drawing_->marks.back());
    if (!strokes || strokes->pen.colour != pen.colour || strokes->pen.width != pen.width || strokes->role != role_) {
        strokes = &std::get<Strokes>(drawing_->marks.emplace_back(Strokes{pen, {}, role_}));
    }
    strokes->segments.push_back({place(from), place(to)});
}

void Canvas::polyline(std::span<const Vec> points, Pen pen) const {
    for (size_t i = 1; i < points.size(); ++i) line(points[i - 1], points[i], pen);
}

void Canvas::dashed(Vec from, Vec to, Pen pen, double period) const {
    const int dashes = std::max(1, static_cast<int>(std::lround((to - from).length() / period)));
    const Vec stride = (to - from) * (1.0 / dashes);
    for (int i = 0; i < dashes; ++i) line(from + stride * (i + 0.27), from + stride * (i + 0.73), pen);
}

void Canvas::arrow(Vec from, Vec to, Pen pen, double head) const {
    if (from == to) return;
    const Vec back = (from - to) * (head / (to - from).length());
    line(from, to + back * 0.8, pen);
    polygon({to, to + back + back.turned() * 0.5, to + back - back.turned() * 0.5}, pen.colour);
}

void Canvas::polygon(std::span<const Vec> corners, std::optional<Colour> fill, std::optional<Pen> pen) const {
    if (corners.empty()) return;
    if (fill) {
        Shape shape{{{}, {static_cast<int>(corners.size())}}, *fill, role_};
        for (const Vec corner : corners) shape.corners.push_back(place(corner));
        drawing_->add(std::move(shape));
    }
    if (pen) {
        polyline(corners, *pen);
        line(corners.back(), corners.front(), *pen);
    }
}

void Canvas::box(Vec low, Vec high, std::optional<Colour> fill, std::optional<Pen> pen) const {
    polygon({low, {high.x, low.y}, high, {low.x, high.y}}, fill, pen);
}

void Canvas::disc(Vec centre, double radius, Colour fill, std::optional<Pen> pen) const {
    if (pen) line(centre, centre, {pen->colour, 2 * radius + pen->width});
    line(centre, centre, {fill, 2 * radius - (pen ? pen->width : 0)});
}

void Canvas::arc(Vec centre, double radius, double from, double to, Pen pen) const {
    const int pieces = std::max(2, static_cast<int>(std::abs(to - from) / std::numbers::pi * 20));
    for (int i = 0; i < pieces; ++i) {
        line(centre + heading(from + (to - from) * i / pieces) * radius,
             centre + heading(from + (to - from) * (i + 1) / pieces) * radius, pen);
    }
}

void Canvas::text(Text text) const {
    text.at = place(text.at);
    text.size *= scale_;
    text.role = role_;
    drawing_->add(std::move(text));
}

void Canvas::image(PlacedImage image) const {
    for (Vec& corner : image.corners) corner = place(corner);
    drawing_->add(RasterLayer{.role = role_, .image = std::move(image)});
}

void Canvas::copy(const Drawing& other) const {
    for (const Mark& mark : other.marks) {
        const Canvas canvas = as(role_of(mark));
        if (const auto* shape = std::get_if<Shape>(&mark)) {
            shape->for_each_polygon([&](std::span<const Vec> corners) { canvas.polygon(corners, shape->colour); });
        } else if (const auto* strokes = std::get_if<Strokes>(&mark)) {
            for (const Segment& segment : strokes->segments) canvas.line(segment.from, segment.to, strokes->pen);
        } else if (const auto* text = std::get_if<Text>(&mark)) {
            canvas.text(*text);
        } else if (const PlacedImage* placed = image_of(mark)) {
            canvas.image(*placed);
        }
    }
}

}  // namespace undercroft
