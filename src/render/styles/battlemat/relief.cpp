#include "render/styles/battlemat/relief.hpp"

#include "base/random.hpp"
#include "geometry/vec.hpp"
#include "render/styles/battlemat/grain.hpp"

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
          radius_(static_cast<float>(shape.radius * window.scale)) {
        const size_t count = shape.corners.size();
        // A pixel exactly on a side would face no way.
        const Vec origin = vec(anchor) + window.centre + Vec{0.0037, 0.0061};
        sides_.clear();
        for (size_t i = 0; i < (count == 2 ? 1 : count); ++i) {
            const Vec from = (shape.corners[i] + shift) * window.scale - origin;
            const Vec to = (shape.corners[i + 1 == count ? 0 : i + 1] + shift) * window.scale - origin;
            const Vec run = to - from;
            const double squared = run.dot(run);
            sides_.push_back({static_cast<float>(from.x), static_cast<float>(from.y), static_cast<float>(run.x),
                              static_cast<float>(run.y), static_cast<float>(to.y),
                              static_cast<float>(squared > 1e-9 ? 1 / squared : 0)});
        }
    }

    /// Calls `rim` for each pixel from `outer` outside the edge to `inner` inside it, and `core` for those deeper.
    /// Depth changes by at most 1 from one pixel to the next, so most pixels need no measuring.
    template <class Rim, class Core>
    void sweep(const PixelWindow& window, float outer, float inner, Rim rim, Core core) const {
        const int right = window.clip.right() - anchor.x;
        for (int y = window.clip.y - anchor.y; y < window.clip.bottom() - anchor.y; ++y) {
            for (int x = window.clip.x - anchor.x; x < right;) {
                const EdgeDistance found = distance_at(counting_from(x), static_cast<float>(y));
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
        float x, y, dx, dy, end_y, inverse;
    };

    EdgeDistance distance_at(Float4 x, float y) const {
        Float4 nearest = splat(1e30F);
        Float4 toward_light{};
        Int4 inside{};
        for (const OutlineSide& side : sides_) {
            const Float4 off_x = x - side.x;
            const float off_y = y - side.y;
            const Float4 share = clamped((off_x * side.dx + off_y * side.dy) * side.inverse);
            const Float4 away_x = off_x - side.dx * share;
            const Float4 away_y = off_y - side.dy * share;
            const Float4 squared = away_x * away_x + away_y * away_y;
            toward_light = squared < nearest ? -0.6F * away_x - 0.8F * away_y : toward_light;
            nearest = min4(nearest, squared);
            if ((side.y <= y) != (side.end_y <= y)) inside ^= off_x < off_y * side.dx / side.dy;
        }
        const Float4 distance = sqrt4(nearest) + 1e-6F;
        const Float4 outward = sides_.size() > 2 ? (inside != 0 ? -distance : distance) : distance;
        return {radius_ - outward, toward_light / outward};
    }

    /// Kept between shapes, which come by the ten thousand.
    static std::vector<OutlineSide>& spare() {
        thread_local std::vector<OutlineSide> runs;
        return runs;
    }

    float radius_;
    std::vector<OutlineSide>& sides_ = spare();
};

void paint_feathered(const PixelWindow& window, const ReliefShape& shape, const ReliefOutline& edge) {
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

void paint_body(const PixelWindow& window, const ReliefShape& shape, const ReliefOutline& edge, Vec shift) {
    const Material& material = shape.material;
    const GrainSampler grain(shape, window.scale, window.place_of(edge.anchor.x, edge.anchor.y) - shift);
    const Colour4 paint = colour4_of(material.colour);
    const auto pixels = [&](double cells) { return static_cast<float>(cells * window.scale); };
    // What is thinner than a pixel is drawn a pixel wide, and fainter.
    const float thinness = shape.corners.size() > 2 ? 1 : std::min(1.0F, 2 * pixels(shape.radius + shape.outline));
    const float opacity = thinness * material.colour.alpha / 255;
    const float bevel = std::max(1.3F, pixels(material.bevel));
    const float relief = static_cast<float>(material.shine) * pixels(material.bevel) / bevel;
    const float outline = shape.outline > 0 ? std::max(pixels(shape.outline), 0.3F) : 0;
    const float rough = pixels(material.rough) > 0.25F ? pixels(material.rough) : 0;
    edge.sweep(
        window, outline + 0.5F + 2 * rough, (relief == 0 ? 0.5F : bevel) + 2 * rough,
        [&](Uint4 under, int x, int y, const EdgeDistance& found) {
            const Float4 depth = rough > 0 ? found.depth + rough * grain.chip(x, y) : found.depth;
            const Float4 cover = clamped(depth + (outline + 0.5F));
            const Float4 slope = clamped(1 - depth / bevel);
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

/// Neighbouring shapes share one raster layer.
struct ReliefLayer {
    std::vector<ReliefShape> all;

    void operator()(const PixelBand& band, const Viewport& viewport) const {
        const PixelWindow window = PixelWindow::of(band, viewport);
        for (const ReliefShape& shape : all) paint_relief(window, shape);
    }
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
    const auto [low, high] = box_of(shape.corners);
    const double reach = shape.radius + shape.outline + shape.feather + 2 * shape.material.rough + 0.8 / window.scale;
    const PixelWindow part = window.within(low + shift - Vec{reach, reach}, high + shift + Vec{reach, reach});
    if (part.clip.empty()) return;
    const ReliefOutline edge(window, shape, shift);
    if (shape.feather > 0) return paint_feathered(part, shape, edge);
    paint_body(part, shape, edge, shift);
}

void add_relief(Drawing& drawing, ReliefShape shape) {
    auto* layer = drawing.marks.empty() ? nullptr : std::get_if<RasterLayer>(&drawing.marks.back());
    if (!layer || !layer->lay.target<ReliefLayer>())
        layer = &std::get<RasterLayer>(drawing.marks.emplace_back(RasterLayer{ReliefLayer{}}));
    layer->lay.target<ReliefLayer>()->all.push_back(std::move(shape));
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
