#include "render/styles/indoors/space.hpp"

#include "geometry/rings.hpp"
#include "render/marks/clipping.hpp"

#include <array>

namespace undercroft::indoors {
namespace {

void draw_planet(const Canvas& canvas, Rect sheet, int radius) {
    const Vec centre{sheet.x + radius * 0.18, sheet.bottom() - radius * 0.1};
    const auto disc = [&](Vec middle, double size, Colour colour) {
        constexpr int corners = 72;
        Ring ring;
        for (int i = 0; i < corners; ++i) ring.push_back(middle + heading(full_turn * i / corners) * size);
        ring = cut_along(cut_along(ring, vec(sheet.corner()), {1, 0}), far_corner(sheet), {0, -1});
        if (ring.size() > 2) canvas.polygon(ring, colour);
    };
    const double size = radius * 0.76;
    for (const double haze : {1.07, 1.04, 1.02}) disc(centre, size * haze, rgb(0x7fc4ff).faded(0.14));
    // Each disc lies within the last and further from the light.
    constexpr int shades = 48;
    for (int i = 0; i < shades; ++i) {
        const double share = 1.0 * i / shades;
        disc(centre + Vec{-0.3, 0.3} * (size * share * 0.7), size * (1 - 0.42 * share),
             mixed(rgb(0x6fb2e4), rgb(0x0d2145), std::sqrt(share)));
    }
}

}  // namespace

void draw_stars(const Canvas& canvas, const Scene& scene, Rect sheet, Rect visible,
                const std::function<bool(Rect)>& is_taken) {
    constexpr int spacing = 3;
    if (scene.style.outlines_only) return;
    const Random all(scene.dungeon.recipe.seed, "stars");
    const Rect area = intersection(sheet.grown(-1), visible.grown(1));
    const Rect patches{area.x / spacing - 1, area.y / spacing - 1, area.w / spacing + 3, area.h / spacing + 3};
    for (const Point patch : scene.pixels_per_cell >= 2 ? patches : Rect()) {
        Random random = all.fork(patch.x, patch.y);
        const Vec at{(patch.x + random.real(0, 1)) * spacing, (patch.y + random.real(0, 1)) * spacing};
        if (!area.contains(cell_at(at)) || is_taken(cell_rect(cell_at(at)))) continue;
        const double brightness = std::pow(random.real(0, 1), 4);
        constexpr std::array tints{rgb(0xffffff), rgb(0xcfe0ff), rgb(0xffe9c8)};
        const Colour colour = scene.style.monochrome ? tints[0] : random.pick(tints);
        canvas.disc(at, 0.05 + 0.1 * brightness, colour.faded(0.45 + 0.55 * brightness));
        if (brightness < 0.85) continue;
        for (const Vec ray : {Vec{0.45, 0}, Vec{0, 0.45}}) canvas.line(at - ray, at + ray, {colour.faded(0.55), 0.04});
    }
    if (scene.style.monochrome) return;
    int radius = std::min({sheet.w / 3, sheet.h / 3, 60});
    const auto corner_is_taken = [&] {
        return is_taken({sheet.x, sheet.bottom() - radius, radius / 2, radius}) ||
               is_taken({sheet.x, sheet.bottom() - radius / 2, radius, radius / 2}) ||
               is_taken({sheet.x, sheet.bottom() - radius * 5 / 6, radius * 5 / 6, radius * 5 / 6});
    };
    while (radius >= 8 && corner_is_taken()) --radius;
    if (radius >= 8) draw_planet(canvas, sheet, radius);
}

void draw_solar_wing(const Canvas& canvas, double length, double width, Colour frame, Colour ink) {
    constexpr double stalk = 1.6;
    canvas.box({-0.3, -length}, {0.3, 0}, frame, Pen{ink, 0.06});
    canvas.polygon({{-1.3, 0}, {-0.7, -0.9}, {0.7, -0.9}, {1.3, 0}}, frame, Pen{ink, 0.08});
    const int panels = std::max(1, static_cast<int>((length - stalk) / 3));
    const double run = (length - stalk) / panels;
    for (int i = 0; i < 2 * panels; ++i) {
        const double side = i % 2 == 0 ? -1 : 1;
        const double foot = -stalk - run * (i >> 1);
        const Vec low{side * 0.55, foot - run + 0.25};
        const Vec high{side * width / 2, foot};
        canvas.box(low, high, mixed(rgb(0x1d3f8c), rgb(0x3c74cf), 1.0 * i / (2 * panels)), Pen{frame, 0.13});
        const Pen wire{rgb(0x9dc0f5).faded(0.55), 0.04};
        for (const double t : {0.25, 0.5, 0.75}) {
            const Vec at = low + (high - low) * t;
            canvas.line({at.x, low.y}, {at.x, high.y}, wire);
            canvas.line({low.x, at.y}, {high.x, at.y}, wire);
        }
    }
}

void draw_shuttle(const Canvas& canvas, Colour trim, Colour ink) {
    const Pen pen{ink, 0.08};
    canvas.box({-0.6, -1.2}, {0.6, 0}, rgb(0x8d96a5), pen);
    const Canvas ship = canvas.at({0, -2.1});
    for (const double side : {-1.0, 1.0}) {
        ship.polygon({{-1, side * 0.8}, {-2.7, side * 1.8}, {-3.5, side * 1.8}, {-3.2, side * 0.8}}, rgb(0xb9c1cd),
                     pen);
        ship.box({-4, side * 0.15}, {-3.3, side * 0.75}, rgb(0x59616f), pen);
    }
    ship.polygon({{-3.4, -1}, {1.8, -1}, {3.3, -0.65}, {4, -0.2}, {4, 0.2}, {3.3, 0.65}, {1.8, 1}, {-3.4, 1}},
                 rgb(0xe9edf2), pen);
    ship.polygon({{1.9, -0.6}, {3, -0.4}, {3.3, 0}, {3, 0.4}, {1.9, 0.6}, {2.2, 0}}, rgb(0x27507e), pen);
    ship.line({-2.9, 0}, {1.2, 0}, {trim, 0.3});
}

}  // namespace undercroft::indoors
