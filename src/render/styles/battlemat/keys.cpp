#include <array>
#include <numbers>

#include "render/styles/battlemat/props.hpp"
#include "render/styles/battlemat/symbols.hpp"
#include "render/symbols/key_symbols.hpp"

namespace undercroft::battlemat {
namespace {

/// Its bow has its lock's colour.
void draw_small_key(const Canvas& canvas, int key) {
    const Canvas slanted = canvas.at({}, heading(std::numbers::pi / 4));
    const Material steel = material_named("steel").toned(1.25);
    for (const double x : {0.32, 0.52}) draw_rod(slanted, {x, 0}, {x, -0.19}, 0.1, steel, 0.05);
    draw_rod(slanted, {-0.1, 0}, {0.55, 0}, 0.12, steel, 0.05);
    draw_rod(slanted, {-0.3, 0}, {-0.3, 0}, 0.56, steel, 0.06);
    slanted.disc({-0.3, 0}, 0.19, key_colour(key));
    slanted.disc({-0.3, 0}, 0.08, rgb(0x1c1410));
}

void draw_boss_key(const Canvas& canvas, int key) {
    const Material gold = material_named("gold");
    for (const Vec tooth : {Vec{0.58, 0.36}, Vec{0.77, 0.24}, Vec{0.96, 0.36}})
        draw_rod(canvas, {tooth.x, 0}, tooth, 0.13, gold, 0.05);
    draw_rod(canvas, {0, 0}, {1, 0}, 0.17, gold, 0.05);
    draw_rod(canvas, {0.34, -0.12}, {0.34, 0.12}, 0.11, material_named("red"), 0.05);
    const Canvas bow = canvas.at({-0.26, 0});
    const std::array outline = symbols::boss_plate_outline();
    draw_relief(bow.at({}, {0.66, 0}), {{outline.begin(), outline.end()}, 0, gold.with_bevel(0.18), 0.03}, 0.11);
    symbols::draw_key_number(bow.at({0, 0.02}), key, 0.3);
}

void draw_switch(const Canvas& canvas, int key) {
    draw_block(canvas, {-0.55, -0.12}, {0.55, 0.5}, material_named("iron").toned(1.4), 0.06);
    for (const double x : {-0.44, 0.44}) draw_rod(canvas, {x, 0.19}, {x, 0.19}, 0.1, material_named("gold"));
    draw_rod(canvas, {0, 0.19}, {0.42, -0.56}, 0.13, material_named("steel").toned(1.2), 0.12);
    draw_rod(canvas, {0.42, -0.56}, {0.42, -0.56}, 0.32, material_named("red").toned(1.25), 0.12);
    symbols::draw_key_number(canvas.at({0, 0.19}), key, 0.3);
}

}  // namespace

void draw_key(const Canvas& canvas, int key, KeyKind kind) {
    if (kind == KeyKind::small) return draw_small_key(canvas, key);
    if (kind == KeyKind::boss) return draw_boss_key(canvas.at({0.08, 0.06}, {0.8, 0}), key);
    if (kind == KeyKind::lever) return draw_switch(canvas, key);
    const Material gold = material_named("gold");
    for (const double x : {0.5, 0.74}) draw_rod(canvas, {x, 0}, {x, 0.24}, 0.12, gold, 0.05);
    draw_rod(canvas, {0, 0}, {0.78, 0}, 0.14, gold, 0.05);
    draw_rod(canvas, {-0.2, 0}, {-0.2, 0}, 0.92, gold, 0.07);
    symbols::draw_key_number(canvas.at({-0.2, 0}), key, 0.37);
}

}  // namespace undercroft::battlemat
