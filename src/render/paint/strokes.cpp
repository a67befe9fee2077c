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

/// Tries every pixel of its box, which for one of a few pixels is quicker than finding where each row starts.
void paint_tiny_segment(const PixelBand& band, const StrokeRasteriser& brush, Vec from, Vec run, Rect box) {
    const auto dx = static_cast<float>(run.x);
    const auto dy = static_cast<float>(run.y);
    const float inverse = 1 / (dx * dx + dy * dy + 1e-12F);
    const Uint4 colour = Uint4{} + brush.colour;
    for (int x = box.x; x < box.right(); x += lanes) {
        const Float4 off_x = counting_from(0) + static_cast<float>(x + 0.5 - from.x);
        Float4 off_y = splat(static_cast<float>(box.y + 0.5 - from.y));
        uint32_t* pixels = band.pixels + static_cast<size_t>(box.y) * band.width + x;
        for (int row = 0; row < box.h; ++row, off_y += 1) {
            const Float4 share = clamped((off_x * dx + off_y * dy) * inverse);
            const Float4 away_x = off_x - dx * share;
            const Float4 away_y = off_y - dy * share;
            const Float4 coverage = clamped(static_cast<float>(brush.reach) - sqrt4(away_x * away_x + away_y * away_y));
            repaint(pixels + static_cast<size_t>(row) * band.width, band.width - x,
                    [&](Uint4 under) { return blended(under, colour, coverage * brush.strength); });
        }
    }
}

void paint_segment(const PixelBand& band, const StrokeRasteriser& brush, Vec from, Vec to) {
    const Vec run = to - from;
    const double left = std::min(from.x, to.x) - brush.reach;
    const double right = std::max(from.x, to.x) + brush.reach;
    const int first_row = first_pixel(std::min(from.y, to.y) - brush.reach, band.height);
    const int last_row = first_pixel(std::max(from.y, to.y) + brush.reach, band.height);
    if (right - left < 2 * lanes && std::abs(run.y) < 1000) {
        const int first = first_pixel(left, band.width);
        return paint_tiny_segment(band, brush, from, run,
                                  {first, first_row, first_pixel(right, band.width) - first, last_row - first_row});
    }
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

    for (int y = first_row; y < last_row; ++y) {
        uint32_t* row = band.pixels + static_cast<size_t>(y) * band.width;
        const double dy = y + 0.5 - from.y;
        const double crossing = from.x + dy * slope;
        // Returns whether all four pixels are wholly covered.
        const auto paint_four = [&](int x) {
            const Vec offset{x + 0.5 - from.x, dy};
            const double onward = offset.dot(along);
            const Float4 before = -(steps_along + static_cast<float>(onward));
            const Float4 beyond = max4(max4(before, steps_along + static_cast<float>(onward - length)), Float4{});
            const Float4 aside = steps_aside + static_cast<float>(offset.dot(along.turned()));
            const Float4 coverage = clamped(static_cast<float>(brush.reach) - sqrt4(beyond * beyond + aside * aside));
            // Pixels past `last` get no coverage, so only the picture's edge need cut a group short.
            repaint(row + x, band.width - x,
                    [&](Uint4 under) { return blended(under, colour, coverage * brush.strength); });
            return all_true(coverage >= 1);
        };
        const int last = first_pixel(std::min(right, crossing + spread), band.width);
        int x = first_pixel(std::max(left, crossing - spread), band.width);
        for (bool covered = false; x < last && !covered; x += lanes) covered = paint_four(x);
        // A stroke is convex, so all that lies between two covered groups is covered too.
        int end = x + (last - x + lanes - 1) / lanes * lanes;
        for (bool covered = false; x < end && !covered;) covered = paint_four(end -= lanes);
        for (; x < end; x += lanes) {
            repaint(row + x, lanes, [&](Uint4 under) {
                return brush.strength >= 1 ? colour : blended(under, colour, splat(brush.strength));
            });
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
