#include "render/styles/isometric/wall_face.hpp"

#include <algorithm>
#include <cmath>

#include "base/random.hpp"

namespace undercroft::isometric {
namespace {

void draw_courses(const VerticalPlane& face, Vec span, double height, Vec block, Pen pen) {
    for (int course = 0; course * block.y < height - 0.02; ++course) {
        const double foot = course * block.y;
        if (course > 0) face.line({span.x, foot}, {span.y, foot}, pen);
        const double stagger = course % 2 * 0.5;
        for (auto i = static_cast<int>(std::ceil((span.x + 0.05) / block.x - stagger));
             (i + stagger) * block.x < span.y; ++i)
            face.line({(i + stagger) * block.x, foot}, {(i + stagger) * block.x, std::min(height, foot + block.y)},
                      pen);
    }
}

}  // namespace

void draw_face_pattern(const VerticalPlane& face, const Scene& scene, WallStyle style, Vec span, double height) {
    const Pen pen{scene.style.outlines_only ? scene.palette.grid : scene.palette.faint, 0.032};

    if (style == WallStyle::brick) return draw_courses(face, span, height, {0.5, 0.25}, pen);
    if (style == WallStyle::ashlar) return draw_courses(face, span, height, {1, 0.5}, pen);
    if (style == WallStyle::timber) {
        draw_courses(face, span, height, {1 / 3.0, 10}, pen);
        for (const double share : {0.25, 0.75}) {
            if (height > low_wall_height)
                face.line({span.x, height * share}, {span.y, height * share}, {pen.colour, 0.06});
        }
        return;
    }
    const Random all =
        Random(scene.dungeon.recipe.seed, "wall faces").fork(cell_at(face.origin).x, cell_at(face.origin).y);
    const auto within = [&](Vec at) { return Vec{std::clamp(at.x, span.x, span.y), std::clamp(at.y, 0.0, height)}; };
    for (auto cell = static_cast<int>(std::floor(span.x)); cell < span.y; ++cell) {
        Random random = all.fork(cell);
        const int marks = style == WallStyle::earth ? static_cast<int>(12 * height) : height > low_wall_height ? 2 : 0;
        for (int i = 0; i < marks; ++i) {
            const double high = random.real(0.1, 0.9);
            const Vec at{cell + (i + random.real(0, 1)) / marks, height * high};
            if (at != within(at)) continue;
            if (style == WallStyle::earth) {
                face.line({at.x, at.y * high}, {at.x, at.y * high}, {pen.colour, 0.06});
            } else if (style == WallStyle::ice) {
                face.line({at.x, height}, within({at.x + 0.09, at.y * 0.7}), pen);
                face.line(within({at.x + 0.2, height}), within({at.x + 0.09, at.y * 0.7}), pen);
            } else {
                const Vec bend = within(at + Vec{random.real(0.15, 0.35), random.real(-0.08, 0.08)});
                face.line(at, bend, pen);
                face.line(bend, within(bend + Vec{0.07, random.chance(50) ? 0.22 : -0.22}), pen);
            }
        }
    }
}

}  // namespace undercroft::isometric
