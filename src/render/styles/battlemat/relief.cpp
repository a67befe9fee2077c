#include "render/styles/battlemat/relief.hpp"

#include <array>
#include <optional>
#include <span>
#include "base/random.hpp"
#include "geometry/vec.hpp"
#include "render/styles/battlemat/grain.hpp"
#include "render/styles/battlemat/small_buffer.hpp"

namespace undercroft::battlemat {
namespace {

/// How far within a shape four pixels are, and which way the edge nearest to each faces.
struct EdgeDistance {
    Float4 depth;
    /// 1 towards the light and -1 away from it.
    Float4 facing;
};

/// A shape's shape in pixels, counted from a pixel near it so that floats are exact enough.
class ReliefOutline {
public:
    ReliefOutline(const PixelWindow& window, const ReliefShape& shape, Vec shift)
        : anchor(window.pixel_from(shape.corners[0] + shift)),
          radius_(static_cast<float>(shape.radius * window.scale)),
          side_space_(shape.corners.size() == 2 ? 1 : shape.corners.size()),
          row_space_(sides_.size()) {
        const size_t count = shape.corners.size();
        // A pixel exactly on a side would face no way.
        const Vec origin = vec(anchor) + window.centre + Vec{0.0037, 0.0061};
        for (size_t i = 0; i < sides_.size(); ++i) {
            const Vec from = (shape.corners[i] + shift) * window.scale - origin;
            const Vec to = (shape.corners[i + 1 == count ? 0 : i + 1] + shift) * window.scale - origin;
            const Vec run = to - from;
            const double squared = run.dot(run);
            const double inverse = squared > 1e-9 ? 1 / squared : 0;
            sides_[i] = {static_cast<float>(from.x),
                         static_cast<float>(from.y),
                         static_cast<float>(run.x),
                         static_cast<float>(run.y),
                         static_cast<float>(to.y),
                         static_cast<float>(run.x * inverse),
                         static_cast<float>(run.y * inverse),
                         static_cast<float>(run.y != 0 ? run.x / run.y : 0)};
        }
    }

    /// Calls `rim` for each pixel from `outer` outside the edge to `inner` inside it, and `core` for those deeper.
    /// Depth changes by at most 1 from one pixel to the next, so most pixels need no measuring.
    template <class Rim, class Core>
    void sweep(const PixelWindow& window, float outer, float inner, Rim rim, Core core) const {
        const int right = window.clip.right() - anchor.x;
        const float reach = std::max(outer + radius_, inner - radius_);
        for (int y = window.clip.y - anchor.y; y < window.clip.bottom() - anchor.y; ++y) {
            const std::span<const RowSide> row = sides_near(static_cast<float>(y), reach);
            for (int x = window.clip.x - anchor.x; x < right;) {
                const EdgeDistance found = distance_at(counting_from(x), row);
                const Float4 clear = max4(-outer - found.depth, found.depth - inner);
                uint32_t* pixels = window.at(x + anchor.x, y + anchor.y);
                if (!all_true(clear > 0)) {
                    repaint(pixels, right - x, [&](Uint4 under) { return rim(under, x, y, found); });
                    x += lanes;
                    continue;
                }
                const int run = std::min(right - x, lanes + static_cast<int>(clear[lanes - 1]) / lanes * lanes);
                for (int i = 0; i < run && found.depth[0] > inner; i += lanes)
                    repaint(pixels + i, run - i, [&](Uint4 under) { return core(under, x + i, y); });
                x += run;
            }
        }
    }

    Point anchor;

private:
    struct OutlineSide {
        float x, y, dx, dy, end_y;
        /// How much of the side a step east or south passes.
        float share_x, share_y;
        float slope;
    };

    /// A side as one row of pixels sees it, with each number ready for four of them.
    struct RowSide {
        Float4 x, off_y, dx, dy, share_x, share_start;
        /// The row crosses the side this far east of its start, or else at minus infinity.
        Float4 crossing;
    };

    /// A side that is further off than `reach` changes nothing on the row.
    std::span<const RowSide> sides_near(float y, float reach) const {
        RowSide* next = row_.data();
        for (const OutlineSide& side : sides_) {
            if (y < std::min(side.y, side.end_y) - reach || y > std::max(side.y, side.end_y) + reach) continue;
            const float off_y = y - side.y;
            const bool crosses = sides_.size() > 2 && (side.y <= y) != (side.end_y <= y);
            *next++ = {splat(side.x),
                       splat(off_y),
                       splat(side.dx),
                       splat(side.dy),
                       splat(side.share_x),
                       splat(off_y * side.share_y),
                       splat(crosses ? off_y * side.slope : -HUGE_VALF)};
        }
        return {row_.data(), next};
    }

    EdgeDistance distance_at(Float4 x, std::span<const RowSide> row) const {
        Float4 nearest = splat(1e12F);
        Float4 toward_light{};
        Int4 inside{};
        for (const RowSide& side : row) {
            const Float4 off_x = x - side.x;
            const Float4 share = clamped(off_x * side.share_x + side.share_start);
            const Float4 away_x = off_x - side.dx * share;
            const Float4 away_y = side.off_y - side.dy * share;
            const Float4 squared = away_x * away_x + away_y * away_y;
            toward_light = squared < nearest ? -0.6F * away_x - 0.8F * away_y : toward_light;
            nearest = min4(nearest, squared);
            inside ^= off_x < side.crossing;
        }
        const Float4 distance = sqrt4(nearest) + 1e-6F;
        const Float4 outward = inside != 0 ? -distance : distance;
        return {radius_ - outward, toward_light / outward};
    }

    /// Shapes come by the ten thousand, and few have more sides than this.
    static constexpr size_t usual_sides = 64;

    float radius_;
    SmallBuffer<OutlineSide, usual_sides> side_space_;
    std::span<OutlineSide> sides_ = side_space_.items();
    SmallBuffer<RowSide, usual_sides> row_space_;
    std::span<RowSide> row_ = row_space_.items();
};

[[gnu::flatten]] void paint_feathered(const PixelWindow& window, const ReliefShape& shape, const ReliefOutline& edge) {
    const Colour colour = shape.material.colour;
    const Uint4 over = colour4_of(colour).pixels();
    const float opacity = colour.alpha / 255.0F;
    const float feather = std::max(0.5F, static_cast<float>(shape.feather * window.scale));
    edge.sweep(
        window, feather, feather,
        [&](Uint4 under, int, int, const EdgeDistance& found) {
            return blended(under, over, eased(found.depth, -feather, feather) * opacity);
        },
        [&](Uint4 under, int, int) { return blended(under, over, splat(opacity)); });
}

[[gnu::flatten]] void paint_body(const PixelWindow& window, const ReliefShape& shape, const ReliefOutline& edge,
                                 Vec shift) {
    const Material& material = shape.material;
    const GrainSampler grain(shape, window.scale, window.place_of(edge.anchor.x, edge.anchor.y) - shift);
    const Colour4 paint = colour4_of(material.colour);
    const auto pixels = [&](double cells) { return static_cast<float>(cells * window.scale); };
    // What is thinner than a pixel is drawn a pixel wide, and fainter.
    const float thinness = shape.corners.size() > 2 ? 1 : std::min(1.0F, 2 * pixels(shape.radius + shape.outline));
    const float opacity = thinness * material.colour.alpha / 255;
    const float bevel = std::max(1.3F, pixels(material.bevel));
    const float per_bevel = 1 / bevel;
    const float relief = static_cast<float>(material.shine) * pixels(material.bevel) / bevel;
    const float outline = shape.outline > 0 ? std::max(pixels(shape.outline), 0.3F) : 0;
    const float rough = pixels(material.rough) > 0.25F ? pixels(material.rough) : 0;
    edge.sweep(
        window, outline + 0.5F + 2 * rough, (relief == 0 ? 0.5F : bevel) + 2 * rough,
        [&](Uint4 under, int x, int y, const EdgeDistance& found) {
            const Float4 depth = rough > 0 ? found.depth + rough * grain.chip(x, y) : found.depth;
            const Float4 cover = clamped(depth + (outline + 0.5F));
            const Float4 slope = clamped(1 - depth * per_bevel);
            const Float4 lit = found.facing * (0.23F * relief) - 0.08F * std::abs(relief);
            Float4 tone = grain.tone(x, y) * (1 + slope * (1 + slope) * lit);
            if (outline > 0) tone *= 1 - 0.84F * (cover - clamped(depth + 0.5F)) / max4(cover, splat(1e-6F));
            return blended(under, paint.toned(tone).pixels(), cover * opacity);
        },
        [&](Uint4 under, int x, int y) {
            const Uint4 over = paint.toned(grain.tone(x, y)).pixels();
            return opacity >= 1 ? over : blended(under, over, splat(opacity));
        });
}

void paint_endless(const PixelWindow& window, const ReliefShape& shape) {
    const Colour4 paint = colour4_of(shape.material.colour);
    if (shape.material.grain == Grain::none)
        return window.repaint_all([flat = paint.pixels()](Uint4, int, int) { return flat; });
    const GrainSampler grain(shape, window.scale, window.place_of(0, 0));
    window.repaint_all([&](Uint4, int x, int y) { return paint.toned(grain.tone(x, y)).pixels(); });
}

/// All that a shape covers, but for the smoothing of its edge.
BoundingBox reach_of(const ReliefShape& shape) {
    if (shape.corners.empty()) return box_around({}, {HUGE_VAL, HUGE_VAL});
    return box_of(shape.corners).grown(shape.radius + shape.outline + shape.feather + 2 * shape.material.rough);
}

/// Neighbouring shapes share one raster layer.
class ReliefLayer {
public:
    void add(ReliefShape shape) {
        const BoundingBox reach = reach_of(shape);
        if (shapes_.size() % group_size == 0) groups_.push_back(reach);
        groups_.back() = box_of(std::array{groups_.back().low, groups_.back().high, reach.low, reach.high});
        shapes_.push_back(std::move(shape));
    }

    void operator()(const PixelBand& band, const Viewport& viewport) const {
        const BoundingBox shown{viewport.to_page(vec({-1, band.top - 1})),
                                viewport.to_page(vec({band.width + 1, band.top + band.height + 1}))};
        std::optional<PixelWindow> window;
        for (size_t group = 0; group < groups_.size(); ++group) {
            if (!groups_[group].meets(shown)) continue;
            if (!window) window = PixelWindow::of(band, viewport);
            for (size_t i = group * group_size; i < std::min(shapes_.size(), (group + 1) * group_size); ++i)
                paint_relief(*window, shapes_[i]);
        }
    }

private:
    static constexpr size_t group_size = 16;

    std::vector<ReliefShape> shapes_;
    /// Shapes added in a row mostly lie together, so a band can pass over a group at once.
    std::vector<BoundingBox> groups_;
};

}  // namespace

Material Material::toned(double factor) const {
    const auto tone = [&](uint8_t channel) { return static_cast<uint8_t>(std::min(255.0, channel * factor)); };
    Material changed = *this;
    changed.colour = {tone(colour.red), tone(colour.green), tone(colour.blue), colour.alpha};
    return changed;
}

PixelWindow PixelWindow::of(const PixelBand& band, const Viewport& viewport) {
    // Rounding takes out the last bits, in which the origins of two tiles of one picture differ.
    const Vec origin{std::round(viewport.origin.x * viewport.pixels_per_cell * 256) / 256,
                     std::round(viewport.origin.y * viewport.pixels_per_cell * 256) / 256};
    const Point first = cell_at(origin);
    return {band.pixels,
            band.width,
            {first.x, first.y + band.top, band.width, band.height},
            viewport.pixels_per_cell,
            origin - vec(first) + Vec{0.5, 0.5}};
}

Point PixelWindow::pixel_from(Vec place) const {
    const auto first = [](double pixel) {
        const double kept = std::clamp(pixel, -1e9, 1e9);
        const int whole = static_cast<int>(kept);
        return whole + (whole < kept);
    };
    return {first(place.x * scale - centre.x), first(place.y * scale - centre.y)};
}

PixelWindow PixelWindow::within(Vec low, Vec high) const {
    const Point from = pixel_from(low);
    const Point to = pixel_from(high);
    const Rect part = intersection(clip, {from.x, from.y, to.x - from.x, to.y - from.y});
    return {part.empty() ? pixels : at(part.x, part.y), stride, part, scale, centre};
}

Rect PixelWindow::cells() const {
    return BoundingBox{place_of(clip.x - 1, clip.y - 1), place_of(clip.right(), clip.bottom())}.cells();
}

void paint_relief(const PixelWindow& window, const ReliefShape& shape, Vec shift) {
    if (shape.corners.empty()) return paint_endless(window, shape);
    const auto [low, high] = reach_of(shape).grown(0.8 / window.scale);
    const PixelWindow part = window.within(low + shift, high + shift);
    if (part.clip.empty()) return;
    const ReliefOutline edge(window, shape, shift);
    if (shape.feather > 0) return paint_feathered(part, shape, edge);
    paint_body(part, shape, edge, shift);
}

void add_relief(Drawing& drawing, ReliefShape shape) {
    auto* layer = drawing.marks.empty() ? nullptr : std::get_if<RasterLayer>(&drawing.marks.back());
    if (!layer || !layer->lay.target<ReliefLayer>())
        layer = &std::get<RasterLayer>(drawing.marks.emplace_back(RasterLayer{ReliefLayer{}}));
    layer->lay.target<ReliefLayer>()->add(std::move(shape));
}

void draw_relief(const Canvas& canvas, ReliefShape shape, double lift) {
    const Vec along = canvas.place(shape.along) - canvas.place({});
    const double scale = (canvas.place({1, 0}) - canvas.place({})).length();
    if (scale <= 0 || shape.corners.empty()) return;
    for (Vec& corner : shape.corners) corner = canvas.place(corner);
    for (double* length :
         {&shape.radius, &shape.outline, &shape.feather, &shape.material.bevel, &shape.material.rough, &lift})
        *length *= scale;
    shape.outline = std::min(shape.outline, 0.018);
    shape.along = unit_vector(along);
    const Point spot = cell_at(shape.corners[0] * 16);
    shape.cut = Random(0, "grain").fork(spot.x, spot.y).bits();
    if (lift > 0) {
        ReliefShape shadow{shape.corners, shape.radius + lift * 0.35, {rgb(0x08060c).faded(0.62)}, 0, lift * 0.9};
        for (Vec& corner : shadow.corners) corner = corner + Vec{0.55, 0.7} * lift;
        add_relief(canvas.drawing(), std::move(shadow));
    }
    add_relief(canvas.drawing(), std::move(shape));
}

void add_glow(const Canvas& canvas, std::vector<Vec> corners, double radius, double feather, Colour colour) {
    draw_relief(canvas, {.corners = std::move(corners), .radius = radius, .material = {colour}, .feather = feather});
}

std::vector<Vec> box_corners(Vec low, Vec high, double inset) {
    const double kept = std::min({inset, (high.x - low.x) / 2, (high.y - low.y) / 2});
    return {{low.x + kept, low.y + kept},
            {high.x - kept, low.y + kept},
            {high.x - kept, high.y - kept},
            {low.x + kept, high.y - kept}};
}

}  // namespace undercroft::battlemat
