#include "render/paint/small_shapes.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "render/paint/simd.hpp"

namespace undercroft {
namespace {

constexpr int largest_small_shape = 4096;

/// How much more of each pixel a polygon covers than of the pixel to its west.
struct CoverageSteps {
    float* steps;
    int stride;

    /// A piece of a side within one row, which falls by `fall`.
    static void add_piece(float* row, float left, float right, float fall) {
        const float per_x = right > left ? fall / (right - left) : 0;
        for (auto column = static_cast<int>(left);; ++column) {
            const auto west = static_cast<float>(column);
            const float end = std::min(right, west + 1);
            const float part = end == right ? fall : (end - left) * per_x;
            const float eastward = part * ((left + end) / 2 - west);
            row[column] += part - eastward;
            row[column + 1] += eastward;
            if (end == right) return;
            fall -= part;
            left = end;
        }
    }

    /// Neither end has a coordinate below 0.
    void add_side(Vec from, Vec to) const {
        if (from.y == to.y) return;
        const double sign = from.y < to.y ? 1 : -1;
        if (sign < 0) std::swap(from, to);
        const double slope = (to.x - from.x) / (to.y - from.y);
        Vec at = from;
        for (auto row = static_cast<int>(from.y); at.y < to.y; ++row) {
            const Vec next = row + 1 < to.y ? Vec{from.x + (row + 1 - from.y) * slope, row + 1.0} : to;
            add_piece(steps + static_cast<ptrdiff_t>(row) * stride, static_cast<float>(std::min(at.x, next.x)),
                      static_cast<float>(std::max(at.x, next.x)), static_cast<float>((next.y - at.y) * sign));
            at = next;
        }
    }
};

}  // namespace

bool paint_small_shape(const PixelBand& band, const Viewport& viewport, const Shape& shape, const BoundingBox& box) {
    const Vec low = viewport.to_pixels(box.low);
    const Vec high = viewport.to_pixels(box.high);
    if (shape.ends.size() != 1 || shape.corners.empty() ||
        !((high.x - low.x + 3 + lanes) * (high.y - low.y + 2) <= largest_small_shape))
        return false;
    const Rect pixels = BoundingBox{low, high}.cells();
    const int stride = pixels.w + lanes;
    std::array<float, largest_small_shape> steps;
    std::fill_n(steps.begin(), stride * pixels.h, 0.0F);
    const auto within = [&](Vec corner) { return viewport.to_pixels(corner) - vec(pixels.corner()); };
    Vec from = within(shape.corners.back());
    for (const Vec corner : shape.corners) {
        const Vec to = within(corner);
        CoverageSteps{steps.data(), stride}.add_side(from, to);
        from = to;
    }

    const Uint4 colour = Uint4{} + (0xff000000U | shape.colour.hex());
    const float opacity = shape.colour.alpha / 255.0F;
    const Rect shown = intersection(pixels, {0, band.top, band.width, band.height});
    for (int y = shown.y; y < shown.bottom() && !shown.empty(); ++y) {
        const float* step = &steps[static_cast<size_t>(y - pixels.y) * stride];
        float covered = 0;
        for (int x = pixels.x; x < shown.x; ++x) covered += *step++;
        uint32_t* row = band.pixels + static_cast<size_t>(y - band.top) * band.width;
        for (int x = shown.x; x < shown.right(); x += lanes, step += lanes) {
            const float two = step[0] + step[1];
            const Float4 coverage = covered + Float4{step[0], two, two + step[2], two + (step[2] + step[3])};
            covered = coverage[lanes - 1];
            repaint(row + x, band.width - x,
                    [&](Uint4 under) { return blended(under, colour, clamped(max4(coverage, -coverage)) * opacity); });
        }
    }
    return true;
}

}  // namespace undercroft
