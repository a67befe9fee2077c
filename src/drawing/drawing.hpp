#pragma once

#include <algorithm>
#include <cmath>
#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "base/geometry.hpp"

namespace undercroft {

/// A place on the page, in cells.
struct Vec {
    double x = 0;
    double y = 0;

    bool operator==(const Vec&) const = default;
    friend constexpr Vec operator+(Vec a, Vec b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Vec operator-(Vec a, Vec b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Vec operator*(Vec a, double times) { return {a.x * times, a.y * times}; }
    constexpr double dot(Vec other) const { return x * other.x + y * other.y; }
    double length() const { return std::sqrt(dot(*this)); }
    /// A quarter turn clockwise on the page.
    constexpr Vec turned() const { return {-y, x}; }
};

constexpr Vec vec(Point point) {
    return {static_cast<double>(point.x), static_cast<double>(point.y)};
}
constexpr Vec centre_of(Rect rect) {
    return {rect.x + rect.w / 2.0, rect.y + rect.h / 2.0};
}
/// The south-east one.
constexpr Vec far_corner(Rect rect) {
    return vec({rect.right(), rect.bottom()});
}

/// One step along a wall that runs level, upright or on a diagonal.
constexpr Point step_towards(Point from, Point to) {
    return {std::clamp(to.x - from.x, -1, 1), std::clamp(to.y - from.y, -1, 1)};
}

inline Vec heading(double radians) {
    return {std::cos(radians), std::sin(radians)};
}
inline Point cell_at(Vec place) {
    return {static_cast<int>(std::floor(place.x)), static_cast<int>(std::floor(place.y))};
}

struct Colour {
    uint8_t red = 0;
    uint8_t green = 0;
    uint8_t blue = 0;
    uint8_t alpha = 255;

    bool operator==(const Colour&) const = default;
    constexpr Colour faded(double opacity) const { return {red, green, blue, static_cast<uint8_t>(alpha * opacity)}; }
    /// 0xRRGGBB, as `rgb` takes it.
    constexpr uint32_t hex() const { return uint32_t{red} << 16 | uint32_t{green} << 8 | blue; }
};

constexpr Colour rgb(uint32_t hex) {
    return {static_cast<uint8_t>(hex >> 16), static_cast<uint8_t>(hex >> 8), static_cast<uint8_t>(hex)};
}

constexpr Colour mixed(Colour a, Colour b, double share_of_b) {
    const auto mix = [&](uint8_t from, uint8_t to) { return static_cast<uint8_t>(from + (to - from) * share_of_b); };
    return {mix(a.red, b.red), mix(a.green, b.green), mix(a.blue, b.blue), mix(a.alpha, b.alpha)};
}

struct Pen {
    Colour colour;
    double width = 0.1;
};

/// Closed polygons, filled as one so that no seam shows between them.
struct Shape {
    std::vector<Vec> corners;
    /// Where each polygon ends in `corners`.
    std::vector<int> ends;
    Colour colour;

    void add(std::initializer_list<Vec> polygon) {
        corners.insert(corners.end(), polygon);
        ends.push_back(static_cast<int>(corners.size()));
    }
    void add_box(Vec low, Vec high) { add({low, {high.x, low.y}, high, {low.x, high.y}}); }
    void add_rect(Rect rect) { add_box(vec(rect.corner()), far_corner(rect)); }
};

struct Segment {
    Vec from;
    Vec to;

    /// The segment must have some length.
    double distance_to(Vec point) const {
        const Vec run = to - from;
        const double share = std::clamp((point - from).dot(run) / run.dot(run), 0.0, 1.0);
        return (point - from - run * share).length();
    }
};

/// Straight lines with round ends, in one pen. A line of no length is a disc. They are cheap: use thousands.
/// Each is laid on separately, so a see-through pen darkens where they cross.
struct Strokes {
    Pen pen;
    std::vector<Segment> segments;
};

enum class Face : uint8_t { serif, italic, sans };
enum class Align : uint8_t { left, centre, right };

/// One line of text. `at` is level with the middle of its capitals.
struct Text {
    std::string text;
    Vec at;
    double size = 1;
    Colour colour;
    Face face = Face::serif;
    Align align = Align::centre;
};

struct Band;
struct Frame;

/// Textures and light: pixels that are worked out as they are painted, and so are sharp at any size.
struct Wash {
    /// Called for several bands at once, on other threads, so it must own what it reads.
    std::function<void(const Band&, const Frame&)> lay;
};

using Mark = std::variant<Shape, Strokes, Text, Wash>;

/// A picture as plain data, bottom mark first.
struct Drawing {
    Rect page;
    Colour paper;
    std::vector<Mark> marks;

    template <class AnyMark>
    void add(AnyMark mark) {
        marks.emplace_back(std::move(mark));
    }
};

}  // namespace undercroft
