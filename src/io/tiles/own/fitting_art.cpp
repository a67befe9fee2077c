#include "io/tiles/own/fitting_art.hpp"

#include <numbers>

#include "render/styles/battlemat/props.hpp"

namespace undercroft::own_tiles {
namespace {

using battlemat::draw_block;
using battlemat::draw_rod;
using battlemat::Material;
using battlemat::material_named;

constexpr Colour fitting_ink = rgb(0x15131c);

void draw_leaf(const Canvas& canvas, bool iron, double depth) {
    constexpr int planks = 4;
    const Material face = iron ? material_named("iron").toned(1.75) : material_named("wood").toned(1.2);
    draw_block(canvas, {-0.5, -depth - 0.03}, {0.5, depth + 0.03}, material_named("ink"), 0.06);
    for (int i = 0; i < planks; ++i) {
        const double left = -0.44 + 0.88 * i / planks;
        draw_block(canvas, {left + 0.008, -depth}, {left + 0.88 / planks - 0.008, depth},
                   face.toned(1 + 0.1 * (i % 2)));
    }
    for (const double y : {-0.6 * depth, 0.6 * depth})
        draw_block(canvas, {-0.47, y - 0.03}, {0.47, y + 0.03}, material_named("iron").toned(iron ? 0.9 : 1.2));
}

void draw_lock_plate(const Canvas& canvas) {
    draw_block(canvas, {-0.15, -0.18}, {0.15, 0.18}, material_named("gold").toned(1.1), 0.03);
    canvas.disc({0, -0.04}, 0.06, fitting_ink);
    canvas.box({-0.03, -0.04}, {0.03, 0.11}, fitting_ink);
}

void draw_grate(const Canvas& canvas, double depth) {
    canvas.box({-0.5, -depth}, {0.5, depth}, fitting_ink.faded(0.45));
    for (const double y : {-0.6 * depth, 0.6 * depth})
        draw_rod(canvas, {-0.5, y}, {0.5, y}, 0.07, material_named("iron").toned(1.3));
    for (const double x : {-0.375, -0.125, 0.125, 0.375})
        draw_rod(canvas, {x, -depth}, {x, depth}, 0.09, material_named("steel"), 0.03);
}

}  // namespace

void draw_door(const Canvas& canvas, OpeningKind kind, DoorMaterial material, double depth) {
    if (kind == OpeningKind::grate) return draw_grate(canvas, depth);
    if (kind == OpeningKind::doorway)
        return draw_block(canvas, {-0.49, -0.17}, {0.49, 0.17}, material_named("stone").toned(1.15), 0.02);
    draw_leaf(canvas, is_iron(material), depth);
    if (kind == OpeningKind::locked) return draw_lock_plate(canvas.upright());
    if (kind != OpeningKind::barred) return draw_rod(canvas, {0.26, 0}, {0.26, 0}, 0.13, material_named("gold"), 0.02);
    draw_block(canvas, {-0.5, -0.075}, {0.5, 0.075}, material_named("tan").toned(1.15), 0.04);
    for (const double x : {-0.3, 0.3}) draw_block(canvas, {x - 0.04, -0.11}, {x + 0.04, 0.11}, material_named("iron"));
}

void draw_steps(const Canvas& canvas) {
    canvas.box({-0.5, -0.5}, {0.5, 0.5}, rgb(0x4a453f));
    for (int i = 0; i < 4; ++i) {
        const double foot = 0.5 - 0.25 * i;
        draw_block(canvas, {-0.6, foot - 0.25}, {0.6, foot - 0.07}, material_named("stone").toned(1 + 0.07 * i));
    }
}

/// It hides the whole tile, so that it needs nothing under it.
void draw_bridge(const Canvas& canvas) {
    canvas.box({-0.5, -0.5}, {0.5, 0.5}, rgb(0x1c1410));
    for (int i = 0; i < 4; ++i) {
        const double top = 0.25 * i - 0.5;
        draw_block(canvas, {-0.47, top + 0.02}, {0.47, top + 0.23},
                   material_named("tan").toned(0.78 + 0.07 * (i * 3 % 4)));
    }
    for (const double x : {-0.42, 0.42}) draw_rod(canvas, {x, -0.6}, {x, 0.6}, 0.1, material_named("wood"), 0.02);
}

void draw_plain_key(const Canvas& canvas, KeyKind kind) {
    if (kind == KeyKind::lever) {
        draw_block(canvas, {-0.32, 0}, {0.32, 0.32}, material_named("iron").toned(1.4), 0.05);
        draw_rod(canvas, {0, 0.16}, {0.22, -0.26}, 0.09, material_named("steel").toned(1.2), 0.06);
        return draw_rod(canvas, {0.22, -0.26}, {0.22, -0.26}, 0.22, material_named("red").toned(1.25), 0.06);
    }
    const double size = kind == KeyKind::small ? 0.8 : kind == KeyKind::boss ? 1.08 : 1;
    const Canvas slanted = canvas.at({}, heading(std::numbers::pi / 4) * size);
    const Material metal = material_named(kind == KeyKind::small ? "steel" : "gold").toned(1.15);
    for (const double x : {0.22, 0.39}) draw_rod(slanted, {x, 0}, {x, -0.17}, 0.1, metal, 0.04);
    draw_rod(slanted, {-0.1, 0}, {0.42, 0}, 0.11, metal, 0.04);
    draw_rod(slanted, {-0.24, 0}, {-0.24, 0}, kind == KeyKind::boss ? 0.48 : 0.42, metal, 0.04);
    if (kind != KeyKind::boss) return slanted.disc({-0.24, 0}, 0.09, fitting_ink);
    draw_rod(slanted, {-0.24, 0}, {-0.24, 0}, 0.27, material_named("red").toned(1.35));
}

void draw_any_object(const Canvas& canvas) {
    draw_block(canvas, {-0.38, -0.38}, {0.38, 0.38}, material_named("marble"), 0.06);
    const Pen pen{rgb(0x46287a), 0.09};
    canvas.arc({0, -0.1}, 0.14, std::numbers::pi, 2.5 * std::numbers::pi, pen);
    canvas.line({0, 0.04}, {0, 0.08}, pen);
    canvas.disc({0, 0.23}, 0.055, pen.colour);
}

}  // namespace undercroft::own_tiles
