#pragma once

#include <algorithm>
#include <array>
#include <functional>
#include <iterator>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <variant>
#include <vector>

#include "geometry/polygons.hpp"
#include "geometry/rings.hpp"
#include "render/marks/bounding_box.hpp"

namespace undercroft {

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

inline Colour darker(Colour colour, double share) {
    return mixed(colour, rgb(0x1a1420), share);
}

inline Colour lighter(Colour colour, double share) {
    return mixed(colour, rgb(0xffffff), share);
}

/// What a mark stands for, so that a style can rework another's marks without guessing.
enum class MarkRole : uint8_t {
    other,
    floor,
    wall,
    door,
    stairs,
    label,
    /// A sign for the reader that is not in the room, such as the numbered disc that a lock and its key share.
    badge,
    /// A key or a lock in its own colour.
    key,
    /// The sign for a monster or a trap.
    danger,
    shadow,
    /// A dark opening in an object, such as the mouth of a cave.
    hole,
    /// An overlay's colouring of the floor, which whatever stands there hides.
    tint,
    land,
    /// In a side view: the wall behind a room, the joints in the outer walls, and battlements.
    back_wall,
    joint,
    parapet,
};

struct Pen {
    Colour colour;
    double width = 0.1;
};

/// Closed polygons, filled as one so that no seam shows between them.
struct Shape : Polygons {
    Colour colour;
    MarkRole role = MarkRole::other;
};

/// Straight lines with round ends, in one pen. A line of no length is a disc. They are cheap: use thousands.
/// Each is laid on separately, so a see-through pen darkens where they cross.
struct Strokes {
    Pen pen;
    std::vector<Segment> segments;
    MarkRole role = MarkRole::other;
};

enum class Typeface : uint8_t { serif, italic, sans };
enum class Align : uint8_t { left, centre, right };

/// One line of text. `at` is level with the middle of its capitals.
struct Text {
    std::string text;
    Vec at;
    double size = 1;
    Colour colour;
    Typeface face = Typeface::serif;
    Align align = Align::centre;
    MarkRole role = MarkRole::other;
};

class Bitmap;
struct PixelBand;
struct Viewport;

/// A user's picture, stretched over a parallelogram.
struct PlacedImage {
    std::shared_ptr<const Bitmap> bitmap;
    /// Clockwise from the picture's top left corner.
    std::array<Vec, 4> corners;
};

/// Pixels. Those of textures and light are worked out as they are painted, and so are sharp at any size.
struct RasterLayer {
    /// Called for several bands at once, on other threads, so it must own what it reads.
    std::function<void(const PixelBand&, const Viewport&)> lay;
    MarkRole role = MarkRole::other;
    /// In place of `lay`.
    std::optional<PlacedImage> image;
};

using Mark = std::variant<Shape, Strokes, Text, RasterLayer>;

inline MarkRole role_of(const Mark& mark) {
    return std::visit([](const auto& any) { return any.role; }, mark);
}

/// Null for any other mark.
template <class ConstOrNotMark>
auto* image_of(ConstOrNotMark& mark) {
    auto* layer = std::get_if<RasterLayer>(&mark);
    return layer && layer->image ? &*layer->image : nullptr;
}

/// A picture as plain data, bottom mark first.
struct Drawing {
    Rect page;
    Colour paper;
    std::vector<Mark> marks;

    template <class AnyMark>
    void add(AnyMark mark) {
        marks.emplace_back(std::move(mark));
    }
    void add_all(std::vector<Mark> more) { std::ranges::move(more, std::back_inserter(marks)); }
    /// Of the marks from this one on.
    void set_role(size_t first, MarkRole role) {
        for (size_t i = first; i < marks.size(); ++i) std::visit([role](auto& any) { any.role = role; }, marks[i]);
    }
};

}  // namespace undercroft
