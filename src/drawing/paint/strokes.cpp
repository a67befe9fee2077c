#include "drawing/paint/strokes.hpp"

namespace undercroft {
namespace {

/// `share` runs from 0 to 256. Two channels are mixed in each multiplication.
uint32_t blend(uint32_t under, uint32_t over, uint32_t share) {
    constexpr uint32_t mask = 0x00ff00ff;
    const uint32_t rest = 256 - share;
    const uint32_t low = ((under & mask) * rest + (over & mask) * share) >> 8;
    const uint32_t high = (under >> 8 & mask) * rest + (over >> 8 & mask) * share;
    return (low & mask) | (high & ~mask);
}

/// The first pixel whose centre is at or past this coordinate, kept from 0 to limit.
int first_pixel(double coordinate, int limit) {
    return static_cast<int>(std::clamp(coordinate + 0.5, 0.0, static_cast<double>(limit)));
}

struct Nib {
    uint32_t colour;
    /// The distance from the line at which coverage has fallen to nothing.
    double reach;
    double strength;
};

void paint_segment(const Band& band, const Nib& nib, Vec from, Vec to) {
    const Vec run = to - from;
    const double left = std::min(from.x, to.x) - nib.reach;
    const double right = std::max(from.x, to.x) + nib.reach;
    const double squared = run.dot(run);
    const double inverse = squared > 1e-12 ? 1 / squared : 0;
    const double solid = (nib.reach - 1) * (nib.reach - 1);
    const double outer = nib.reach * nib.reach;
    // Within one row, a slanting line reaches only this far either side of where it crosses.
    const bool slants = std::abs(run.y) > 1e-6;
    const double slope = slants ? run.x / run.y : 0;
    const double spread = slants ? nib.reach * std::sqrt(squared) / std::abs(run.y) : HUGE_VAL;

    const int last_row = first_pixel(std::max(from.y, to.y) + nib.reach, band.height);
    for (int y = first_pixel(std::min(from.y, to.y) - nib.reach, band.height); y < last_row; ++y) {
        uint32_t* row = band.pixels + static_cast<size_t>(y) * band.width;
        const double dy = y + 0.5 - from.y;
        const double crossing = from.x + dy * slope;
        const int last = first_pixel(std::min(right, crossing + spread), band.width);
        for (int x = first_pixel(std::max(left, crossing - spread), band.width); x < last; ++x) {
            const Vec offset{x + 0.5 - from.x, dy};
            const Vec away = offset - run * std::min(1.0, std::max(0.0, offset.dot(run) * inverse));
            const double distance = std::min(outer, std::max(solid, away.dot(away)));
            const double coverage = nib.reach - std::sqrt(static_cast<float>(distance));
            row[x] = blend(row[x], nib.colour, static_cast<uint32_t>(static_cast<int>(coverage * nib.strength)));
        }
    }
}

}  // namespace

void paint_strokes(const Band& band, const Frame& frame, const Strokes& strokes) {
    const Colour colour = strokes.pen.colour;
    const double width = strokes.pen.width * frame.pixels_per_cell;
    // A line thinner than a pixel is a pixel wide and fainter.
    const Nib nib{0xff000000U | uint32_t{colour.red} << 16 | uint32_t{colour.green} << 8 | colour.blue,
                  std::max(1.0, width) / 2 + 0.5, std::clamp(width, 0.0, 1.0) * colour.alpha * 256.4 / 255};
    const Vec reach{nib.reach, nib.reach};
    const Vec corner{0, static_cast<double>(band.top)};
    for (const Segment& segment : strokes.segments) {
        const Vec from = frame.to_pixels(segment.from);
        const Vec to = frame.to_pixels(segment.to);
        const Vec low{std::min(from.x, to.x), std::min(from.y, to.y)};
        const Vec high{std::max(from.x, to.x), std::max(from.y, to.y)};
        if (band.meets(low - reach, high + reach)) paint_segment(band, nib, from - corner, to - corner);
    }
}

}  // namespace undercroft
