#include "render/paint/strokes.hpp"

#include "render/paint/simd.hpp"

namespace undercroft {
namespace {

/// The first pixel whose centre is at or past this coordinate, kept from 0 to limit.
int first_pixel(double coordinate, int limit) {
    return static_cast<int>(std::clamp(coordinate + 0.5, 0.0, static_cast<double>(limit)));
}

struct StrokeRasteriser {
    uint32_t colour;
    /// The distance from the line at which coverage has fallen to nothing.
    double reach;
    float strength;
};

void paint_segment(const PixelBand& band, const StrokeRasteriser& brush, Vec from, Vec to) {
    const Vec run = to - from;
    const double left = std::min(from.x, to.x) - brush.reach;
    const double right = std::max(from.x, to.x) + brush.reach;
    const double squared = run.dot(run);
    const double length = std::sqrt(squared);
    const Vec along = length > 1e-6 ? run * (1 / length) : Vec{1, 0};
    const Float4 steps_along = counting_from(0) * static_cast<float>(along.x);
    const Float4 steps_aside = counting_from(0) * static_cast<float>(-along.y);
    const Uint4 colour = Uint4{} + brush.colour;
    // Within one row, a slanting line reaches only this far either side of where it crosses.
    const bool slants = std::abs(run.y) > 1e-6;
    const double slope = slants ? run.x / run.y : 0;
    const double spread = slants ? brush.reach * length / std::abs(run.y) : HUGE_VAL;

    const int last_row = first_pixel(std::max(from.y, to.y) + brush.reach, band.height);
    for (int y = first_pixel(std::min(from.y, to.y) - brush.reach, band.height); y < last_row; ++y) {
        uint32_t* row = band.pixels + static_cast<size_t>(y) * band.width;
        const double dy = y + 0.5 - from.y;
        const double crossing = from.x + dy * slope;
        const int last = first_pixel(std::min(right, crossing + spread), band.width);
        for (int x = first_pixel(std::max(left, crossing - spread), band.width); x < last; x += lanes) {
            const Vec offset{x + 0.5 - from.x, dy};
            const double onward = offset.dot(along);
            const Float4 before = -(steps_along + static_cast<float>(onward));
            const Float4 beyond = max4(max4(before, steps_along + static_cast<float>(onward - length)), Float4{});
            const Float4 aside = steps_aside + static_cast<float>(offset.dot(along.turned()));
            const Float4 coverage = clamped(static_cast<float>(brush.reach) - sqrt4(beyond * beyond + aside * aside));
            // Pixels past `last` get no coverage, so only the picture's edge need cut a group short.
            repaint(row + x, band.width - x,
                    [&](Uint4 under) { return blended(under, colour, coverage * brush.strength); });
        }
    }
}

}  // namespace

void paint_strokes(const PixelBand& band, const Viewport& viewport, const Strokes& strokes) {
    const Colour colour = strokes.pen.colour;
    const double width = strokes.pen.width * viewport.pixels_per_cell;
    // A line thinner than a pixel is a pixel wide and fainter.
    const StrokeRasteriser brush{0xff000000U | colour.hex(), std::max(1.0, width) / 2 + 0.5,
                                 static_cast<float>(std::clamp(width, 0.0, 1.0) * colour.alpha / 255)};
    const Vec reach{brush.reach, brush.reach};
    const Vec corner{0, static_cast<double>(band.top)};
    for (const Segment& segment : strokes.segments) {
        const Vec from = viewport.to_pixels(segment.from);
        const Vec to = viewport.to_pixels(segment.to);
        const auto [low, high] = box_of(Segment{from, to});
        if (band.meets(low - reach, high + reach)) paint_segment(band, brush, from - corner, to - corner);
    }
}

}  // namespace undercroft
