#pragma once

#include <string>
#include <vector>

#include "geometry/vec.hpp"

// The language in which objects are drawn, for every style. docs/objects.md describes it.
namespace undercroft {

enum class ArtShape : uint8_t { box, hollow_box, disc, hollow_disc, dome, star, polygon, peak, line, heap, glow, fire };

/// A named material, or a plain colour. A style may give a name a surface of its own.
struct ArtPaint {
    std::string_view name;
    /// 0xRRGGBB
    uint32_t colour = 0;
    double opacity = 1;
};

/// A step drawn once more: turned about the object's middle, and then moved.
struct ArtCopy {
    Vec across{1, 0};
    Vec shift;
    /// From 1, among the copies of one repeat.
    int number = 0;
};

/// Lengths are in cells, from the object's corner.
struct ArtStep {
    ArtShape shape = ArtShape::box;
    /// Without an outline or a shadow.
    bool inlaid = false;
    ArtPaint paint;
    std::vector<Vec> points;
    /// For a line, half its width.
    double radius = 0;
    /// A star's points, or a heap's lumps and their size.
    int count = 0;
    double lump = 0;
    std::vector<ArtCopy> copies;
};

struct ObjectArt {
    /// As it was written.
    std::string text;
    std::vector<ArtStep> steps;
    /// It may lie at any angle.
    bool turns = false;

    bool operator==(const ObjectArt& other) const { return text == other.text; }
    bool empty() const { return steps.empty(); }
};

/// Throws an Error that quotes the step at fault.
ObjectArt parse_art(std::string text);

/// The outline of a star step, round `middle`.
std::vector<Vec> star_corners(Vec middle, double outer, double inner, int points);
inline double inner_radius(const ArtStep& star) {
    return star.radius * (star.count > 5 ? 0.68 : 0.42);
}

}  // namespace undercroft
