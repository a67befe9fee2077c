#include "render/styles/battlemat/solid.hpp"

#include "base/random.hpp"
#include "render/styles/battlemat/figure.hpp"

namespace undercroft::battlemat {
namespace {

/// How far within a solid four pixels are, and which way the edge nearest to each faces.
struct Sounding {
    Floats depth;
    /// 1 towards the light and -1 away from it.
    Floats facing;
};

/// A solid's shape in pixels, counted from a pixel near it so that floats are exact enough.
class Contour {
public:
    Contour(const Plate& plate, const Solid& solid, Vec shift)
        : anchor(plate.pixel_from(solid.corners[0] + shift)), radius_(static_cast<float>(solid.radius * plate.scale)) {
        const size_t count = solid.corners.size();
        // A pixel exactly on a side would face no way.
        const Vec origin = vec(anchor) + plate.centre + Vec{0.0037, 0.0061};
        sides_.clear();
        for (size_t i = 0; i < (count == 2 ? 1 : count); ++i) {
            const Vec from = (solid.corners[i] + shift) * plate.scale - origin;
            const Vec to = (solid.corners[i + 1 == count ? 0 : i + 1] + shift) * plate.scale - origin;
            const Vec run = to - from;
            const double squared = run.dot(run);
            sides_.push_back({static_cast<float>(from.x), static_cast<float>(from.y), static_cast<float>(run.x),
                              static_cast<float>(run.y), static_cast<float>(to.y),
                              static_cast<float>(squared > 1e-9 ? 1 / squared : 0)});
        }
    }

    /// Calls `rim` for each pixel from `outer` outside the edge to `inner` inside it, and `core` for those deeper.
    /// Depth changes by at most 1 from one pixel to the next, so most pixels need no sounding.
    template <class Rim, class Core>
    void sweep(const Plate& plate, float outer, float inner, Rim rim, Core core) const {
        const int right = plate.clip.right() - anchor.x;
        for (int y = plate.clip.y - anchor.y; y < plate.clip.bottom() - anchor.y; ++y) {
            for (int x = plate.clip.x - anchor.x; x < right;) {
                const Sounding found = sound(counting_from(x), static_cast<float>(y));
                const Floats clear = most(-outer - found.depth, found.depth - inner);
                uint32_t* pixels = plate.at(x + anchor.x, y + anchor.y);
                if (!all_true(clear > 0)) {
                    repaint(pixels, right - x, [&](Words under) { return rim(under, x, y, found); });
                    x += lanes;
                    continue;
                }
                const int run = std::min(right - x, lanes + static_cast<int>(clear[lanes - 1]) / lanes * lanes);
                for (int i = 0; i < run && found.depth[0] > inner; i += lanes)
                    repaint(pixels + i, run - i, [&](Words under) { return core(under, x + i, y); });
                x += run;
            }
        }
    }

    Point anchor;

private:
    struct Run {
        float x, y, dx, dy, end_y, inverse;
    };

    Sounding sound(Floats x, float y) const {
        Floats nearest = every(1e30F);
        Floats toward_light{};
        Ints inside{};
        for (const Run& side : sides_) {
            const Floats off_x = x - side.x;
            const float off_y = y - side.y;
            const Floats share = clamped((off_x * side.dx + off_y * side.dy) * side.inverse);
            const Floats away_x = off_x - side.dx * share;
            const Floats away_y = off_y - side.dy * share;
            const Floats squared = away_x * away_x + away_y * away_y;
            toward_light = squared < nearest ? -0.6F * away_x - 0.8F * away_y : toward_light;
            nearest = least(nearest, squared);
            if ((side.y <= y) != (side.end_y <= y)) inside ^= off_x < off_y * side.dx / side.dy;
        }
        const Floats distance = root(nearest) + 1e-6F;
        const Floats outward = sides_.size() > 2 ? (inside != 0 ? -distance : distance) : distance;
        return {radius_ - outward, toward_light / outward};
    }

    /// Kept between solids, which come by the ten thousand.
    static std::vector<Run>& spare() {
        thread_local std::vector<Run> runs;
        return runs;
    }

    float radius_;
    std::vector<Run>& sides_ = spare();
};

void paint_feathered(const Plate& plate, const Solid& solid, const Contour& contour) {
    const Colour colour = solid.stuff.colour;
    const Words over = paint_of(colour).pixels();
    const float opacity = colour.alpha / 255.0F;
    const float feather = std::max(0.5F, static_cast<float>(solid.feather * plate.scale));
    contour.sweep(
        plate, feather, feather,
        [&](Words under, int, int, const Sounding& found) {
            return blended(under, over, eased(found.depth, -feather, feather) * opacity);
        },
        [&](Words under, int, int) { return blended(under, over, every(opacity)); });
}

void paint_body(const Plate& plate, const Solid& solid, const Contour& contour, Vec shift) {
    const Stuff& stuff = solid.stuff;
    const Figure figure(solid, plate.scale, plate.place_of(contour.anchor.x, contour.anchor.y) - shift);
    const Paint paint = paint_of(stuff.colour);
    const auto pixels = [&](double cells) { return static_cast<float>(cells * plate.scale); };
    // What is thinner than a pixel is drawn a pixel wide, and fainter.
    const float thinness = solid.corners.size() > 2 ? 1 : std::min(1.0F, 2 * pixels(solid.radius + solid.outline));
    const float opacity = thinness * stuff.colour.alpha / 255;
    const float bevel = std::max(1.3F, pixels(stuff.bevel));
    const float relief = static_cast<float>(stuff.shine) * pixels(stuff.bevel) / bevel;
    const float outline = solid.outline > 0 ? std::max(pixels(solid.outline), 0.3F) : 0;
    const float rough = pixels(stuff.rough) > 0.25F ? pixels(stuff.rough) : 0;
    contour.sweep(
        plate, outline + 0.5F + 2 * rough, (relief == 0 ? 0.5F : bevel) + 2 * rough,
        [&](Words under, int x, int y, const Sounding& found) {
            const Floats depth = rough > 0 ? found.depth + rough * figure.chip(x, y) : found.depth;
            const Floats cover = clamped(depth + (outline + 0.5F));
            const Floats slope = clamped(1 - depth / bevel);
            const Floats lit = found.facing * (0.23F * relief) - 0.08F * std::abs(relief);
            Floats tone = figure.tone(x, y) * (1 + slope * (1 + slope) * lit);
            if (outline > 0) tone *= 1 - 0.84F * (cover - clamped(depth + 0.5F)) / most(cover, every(1e-6F));
            return blended(under, paint.toned(tone).pixels(), cover * opacity);
        },
        [&](Words under, int x, int y) {
            const Words over = paint.toned(figure.tone(x, y)).pixels();
            return opacity >= 1 ? over : blended(under, over, every(opacity));
        });
}

void paint_endless(const Plate& plate, const Solid& solid) {
    const Paint paint = paint_of(solid.stuff.colour);
    if (solid.stuff.grain == Grain::none)
        return plate.repaint_all([flat = paint.pixels()](Words, int, int) { return flat; });
    const Figure figure(solid, plate.scale, plate.place_of(0, 0));
    plate.repaint_all([&](Words, int x, int y) { return paint.toned(figure.tone(x, y)).pixels(); });
}

/// Neighbouring solids share one wash.
struct Solids {
    std::vector<Solid> all;

    void operator()(const Band& band, const Viewport& frame) const {
        const Plate plate = Plate::of(band, frame);
        for (const Solid& solid : all) paint_solid(plate, solid);
    }
};

}  // namespace

Stuff Stuff::toned(double factor) const {
    const auto tone = [&](uint8_t channel) { return static_cast<uint8_t>(std::min(255.0, channel * factor)); };
    Stuff changed = *this;
    changed.colour = {tone(colour.red), tone(colour.green), tone(colour.blue), colour.alpha};
    return changed;
}

Plate Plate::of(const Band& band, const Viewport& frame) {
    // Rounding takes out the last bits, in which the origins of two tiles of one picture differ.
    const Vec origin{std::round(frame.origin.x * frame.pixels_per_cell * 256) / 256,
                     std::round(frame.origin.y * frame.pixels_per_cell * 256) / 256};
    const Point first = cell_at(origin);
    return {band.pixels,
            band.width,
            {first.x, first.y + band.top, band.width, band.height},
            frame.pixels_per_cell,
            origin - vec(first) + Vec{0.5, 0.5}};
}

Point Plate::pixel_from(Vec place) const {
    const auto first = [](double pixel) {
        const double kept = std::clamp(pixel, -1e9, 1e9);
        const int whole = static_cast<int>(kept);
        return whole + (whole < kept);
    };
    return {first(place.x * scale - centre.x), first(place.y * scale - centre.y)};
}

Plate Plate::within(Vec low, Vec high) const {
    const Point from = pixel_from(low);
    const Point to = pixel_from(high);
    const Rect part = intersection(clip, {from.x, from.y, to.x - from.x, to.y - from.y});
    return {part.empty() ? pixels : at(part.x, part.y), stride, part, scale, centre};
}

Rect Plate::cells() const {
    return united(cell_rect(cell_at(place_of(clip.x - 1, clip.y - 1))),
                  cell_rect(cell_at(place_of(clip.right(), clip.bottom()))));
}

void paint_solid(const Plate& plate, const Solid& solid, Vec shift) {
    if (solid.corners.empty()) return paint_endless(plate, solid);
    Vec low = solid.corners[0];
    Vec high = low;
    for (const Vec corner : solid.corners) {
        low = {std::min(low.x, corner.x), std::min(low.y, corner.y)};
        high = {std::max(high.x, corner.x), std::max(high.y, corner.y)};
    }
    const double reach = solid.radius + solid.outline + solid.feather + 2 * solid.stuff.rough + 0.8 / plate.scale;
    const Plate part = plate.within(low + shift - Vec{reach, reach}, high + shift + Vec{reach, reach});
    if (part.clip.empty()) return;
    const Contour contour(plate, solid, shift);
    if (solid.feather > 0) return paint_feathered(part, solid, contour);
    paint_body(part, solid, contour, shift);
}

void add_solid(Drawing& drawing, Solid solid) {
    auto* wash = drawing.marks.empty() ? nullptr : std::get_if<RasterLayer>(&drawing.marks.back());
    if (!wash || !wash->lay.target<Solids>())
        wash = &std::get<RasterLayer>(drawing.marks.emplace_back(RasterLayer{Solids{}}));
    wash->lay.target<Solids>()->all.push_back(std::move(solid));
}

void carve(const Canvas& canvas, Solid solid, double lift) {
    const Vec along = canvas.place(solid.along) - canvas.place({});
    const double scale = (canvas.place({1, 0}) - canvas.place({})).length();
    if (scale <= 0 || solid.corners.empty()) return;
    for (Vec& corner : solid.corners) corner = canvas.place(corner);
    for (double* length :
         {&solid.radius, &solid.outline, &solid.feather, &solid.stuff.bevel, &solid.stuff.rough, &lift})
        *length *= scale;
    solid.outline = std::min(solid.outline, 0.018);
    solid.along = along * (1 / along.length());
    const Point spot = cell_at(solid.corners[0] * 16);
    solid.cut = Random(0, "grain").fork(spot.x, spot.y).bits();
    if (lift > 0) {
        Solid shadow{solid.corners, solid.radius + lift * 0.35, {rgb(0x08060c).faded(0.62)}, 0, lift * 0.9};
        for (Vec& corner : shadow.corners) corner = corner + Vec{0.55, 0.7} * lift;
        add_solid(canvas.drawing(), std::move(shadow));
    }
    add_solid(canvas.drawing(), std::move(solid));
}

void add_glow(const Canvas& canvas, std::vector<Vec> corners, double radius, double feather, Colour colour) {
    carve(canvas, {.corners = std::move(corners), .radius = radius, .stuff = {colour}, .feather = feather});
}

std::vector<Vec> box_corners(Vec low, Vec high, double inset) {
    const double kept = std::min({inset, (high.x - low.x) / 2, (high.y - low.y) / 2});
    return {{low.x + kept, low.y + kept},
            {high.x - kept, low.y + kept},
            {high.x - kept, high.y - kept},
            {low.x + kept, high.y - kept}};
}

}  // namespace undercroft::battlemat
