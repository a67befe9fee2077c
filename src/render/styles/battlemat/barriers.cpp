#include <algorithm>
#include <cmath>
#include <numbers>
#include <vector>

#include "geometry/vec.hpp"
#include "render/styles/battlemat/props.hpp"
#include "render/styles/battlemat/symbols.hpp"
#include "render/styles/battlemat/terrain_props.hpp"
#include "render/symbols/key_symbols.hpp"

namespace undercroft::battlemat {
namespace {

/// It is drawn leaning, so that its lattice and its points show from above.
void draw_portcullis(const Canvas& canvas, double half) {
    const Material iron = material_named("iron").toned(1.7);
    const int bars = std::max(4, static_cast<int>(half * 10));
    canvas.box({-half, -0.26}, {half, 0.2}, rgb(0x141114).faded(0.45));
    for (int i = 0; i < bars; ++i) {
        const double x = half * ((2 * i + 1.0) / bars - 1);
        draw_rod(canvas, {x, -0.26}, {x, 0.22}, 0.06, iron, 0.04);
        draw_relief(canvas, {{{x - 0.06, 0.21}, {x + 0.06, 0.21}, {x, 0.4}}, 0, material_named("steel"), prop_outline},
                    0.03);
    }
    for (const double y : {-0.08, 0.1}) draw_rod(canvas, {-half, y}, {half, y}, 0.05, iron.toned(1.15));
    draw_block(canvas, {-half, -0.33}, {half, -0.22}, material_named("iron").toned(1.2), 0.05);
}

/// Two red leaves bound in gold, with the horned lock laid over them.
void draw_boss_door(const Canvas& canvas, double half) {
    const Material gold = material_named("gold");
    add_glow(canvas, {{0.2 - half, 0}, {half - 0.2, 0}}, 0.4, 0.25, rgb(0xb01810).faded(0.5));
    for (const double side : {-1.0, 1.0}) {
        const Canvas leaf = canvas.at({}, {side, 0});
        draw_block(leaf, {0, -0.24}, {half, 0.24}, material_named("red").toned(0.8), 0.09);
        for (const double y : {-0.21, 0.21}) draw_rod(leaf, {0.03, y}, {half - 0.03, y}, 0.065, gold);
        for (int stud = 0; 0.12 + 0.18 * stud < half; ++stud) {
            const Vec at{half - 0.12 - 0.18 * stud, 0};
            draw_rod(leaf, at, at, 0.09, gold);
        }
    }
    const Canvas plate = canvas.upright().at({0, 0.04}, {std::clamp(half * 0.7, 0.36, 0.52), 0});
    const std::array outline = symbols::boss_plate_outline();
    draw_relief(plate, {{outline.begin(), outline.end()}, 0, gold.with_bevel(0.2), 0.05}, 0.2);
    symbols::draw_keyhole(plate.at({0, 0.06}, {0.54, 0}), rgb(0x1c1410));
}

void draw_cave_in(const Canvas& canvas, double half) {
    Random random(0, "cave-in");
    const Material rock = material_named("rock").toned(1.05);
    add_glow(canvas, {{0.2 - half, 0}, {half - 0.2, 0}}, 0.5, 0.2, rgb(0x2a2420).faded(0.75));
    const int heaps = std::max(1, static_cast<int>(std::lround(half * 2.4)));
    const auto heap_at = [&](int i) { return canvas.at({half * ((2 * i + 1.0) / heaps - 1), 0}, heading(i * 1.9)); };
    for (int i = 0; i < heaps; ++i) draw_heap(heap_at(i), rock, 0.66, 22, 0.11, random);
    draw_block(canvas.at({}, heading(1.05)), {-0.7, -0.06}, {0.45, 0.06}, material_named("wood"), 0.06);
    for (int i = 0; i < heaps; ++i) draw_heap(heap_at(i), rock, 0.42, 7, 0.26, random);
}

/// A rough oval from one side of the way to the other.
Ring gap_across(double half) {
    Random random(0, "gap");
    Ring ring(20);
    for (size_t i = 0; i < ring.size(); ++i) {
        const Vec way = heading(full_turn * static_cast<double>(i) / static_cast<double>(ring.size()));
        ring[i] = {std::clamp(way.x * 1.3, -1.0, 1.0) * (half + 0.15), way.y * random.real(0.55, 0.64)};
    }
    return ring;
}

/// A doorway is dim, so the black of a chasm there shows only between pale broken edges.
void draw_broken_lips(const Canvas& canvas, double half) {
    Random random(0, "lips");
    const int teeth = 4 + 2 * static_cast<int>(3 * half);
    std::array<std::vector<Vec>, 2> lips;
    for (int i = 0; i <= teeth; ++i) {
        const double x = (half + 0.1) * (2.0 * i / teeth - 1);
        lips[0].push_back({x, -0.4 - (i % 2) * 0.13 - random.real(0, 0.06)});
        lips[1].push_back({-x, 0.4 + (i % 2) * 0.13 + random.real(0, 0.06)});
    }
    std::vector<Vec> gap = lips[0];
    gap.insert(gap.end(), lips[1].begin(), lips[1].end());
    canvas.polygon(gap, rgb(0x030205));
    for (const std::vector<Vec>& lip : lips) {
        canvas.polyline(lip, {rgb(0x5a5148), 0.12});
        canvas.polyline(lip, {rgb(0xd9cdb4), 0.05});
    }
}

/// A figure in armour, with a halberd held across the way.
void draw_guardian(const Canvas& canvas, double half) {
    const Material bronze{rgb(0x9c8450), Grain::stone, 0.05, 0.06, 0, 1.5};
    const Material steel = material_named("steel");
    const double reach = std::max(half, 0.5);
    add_glow(canvas, {Vec{}}, 0.5, 0.2, rgb(0x1a0c0c).faded(0.55));
    draw_relief(canvas,
                {{{-0.28, -0.1}, {0.28, -0.1}, {0.36, -0.42}, {0, -0.48}, {-0.36, -0.42}},
                 0,
                 material_named("red"),
                 prop_outline},
                0.05);
    draw_rod(canvas, {-reach, 0.36}, {reach + 0.05, 0.28}, 0.055, material_named("wood"), 0.06);
    draw_relief(canvas.at({reach - 0.14, 0.29}),
                {{{-0.06, 0}, {0.06, 0}, {0.16, 0.2}, {0, 0.27}, {-0.16, 0.2}}, 0, steel, prop_outline}, 0.05);
    draw_rod(canvas, {-0.2, -0.06}, {0.2, -0.06}, 0.36, bronze.toned(0.8), 0.12);
    for (const double side : {-1.0, 1.0}) {
        draw_rod(canvas, {0.32 * side, 0}, {0.2 * side, 0.31}, 0.14, bronze.toned(0.9), 0.04);
        draw_rod(canvas, {0.3 * side, -0.06}, {0.3 * side, -0.06}, 0.27, bronze, 0.04);
    }
    draw_rod(canvas, {0, 0}, {0, 0.02}, 0.3, steel, 0.05);
    draw_rod(canvas, {0, -0.2}, {0, 0.03}, 0.06, material_named("red"));
    for (const double x : {-0.06, 0.06}) add_glow(canvas, {{x, 0.12}}, 0.03, 0.025, rgb(0xff4a20));
}

/// A sheet of light from jamb to jamb, over a ring of signs.
void draw_ward(const Canvas& canvas, double half) {
    const Pen pen{rgb(0xe6d8ff), 0.028};
    add_glow(canvas, {{0.2 - half, 0}, {half - 0.2, 0}}, 0.42, 0.3, rgb(0x7a40f0).faded(0.62));
    for (const double radius : {0.33, 0.47}) canvas.arc({}, radius, 0, full_turn, pen);
    for (int i = 0; i < 12; ++i)
        canvas.at({}, heading(i * std::numbers::pi / 6))
            .polyline({{0.36, -0.04}, {0.44, 0.02 * (i % 3 - 1)}, {0.37 + 0.06 * (i % 2), 0.05}}, {pen.colour, 0.018});
    const std::vector<Vec> points = star_corners({}, 0.33, 0.13, 5);
    canvas.polygon(points, std::nullopt, Pen{pen.colour, 0.02});
    add_glow(canvas, {{-half, 0}, {half, 0}}, 0.04, 0.05, rgb(0xf4eeff).faded(0.9));
}

void draw_webs(const Canvas& canvas, double half) {
    constexpr int spokes = 12;
    Random random(0, "webs");
    add_glow(canvas, {{0.2 - half, 0}, {half - 0.2, 0}}, 0.42, 0.2, rgb(0x14121a).faded(0.5));
    add_glow(canvas, {{0.2 - half, 0}, {half - 0.2, 0}}, 0.2, 0.3, rgb(0xe8eef0).faded(0.4));
    std::vector<Vec> ends(spokes);
    for (int i = 0; i < spokes; ++i) {
        const Vec way = heading(full_turn * (i + random.real(-0.2, 0.2)) / spokes);
        ends[i] = {std::clamp(way.x * 1.3, -1.0, 1.0) * (half + 0.08), way.y * random.real(0.55, 0.7)};
    }
    const Colour silk = rgb(0xeef2f4);
    for (int i = 0; i < spokes; ++i) {
        canvas.line({}, ends[i], {silk, 0.02});
        const Vec next = ends[(i + 1) % spokes];
        for (const double share : {0.22, 0.42, 0.63, 0.85})
            canvas.polyline({ends[i] * share, (ends[i] + next) * (0.44 * share), next * share}, {silk, 0.014});
    }
    draw_rod(canvas, {half * 0.45, 0.16}, {half * 0.45 + 0.08, 0.3}, 0.13, material_named("bone"), 0.04);
}

}  // namespace

void draw_barrier_ground(const Canvas& canvas, Barrier barrier, double half) {
    if (barrier == Barrier::chasm) draw_terrain_patch(canvas, TerrainKind::chasm, gap_across(half));
    if (barrier == Barrier::flood) draw_terrain_patch(canvas, TerrainKind::deep_water, gap_across(half));
}

void draw_barrier(const Canvas& canvas, Barrier barrier, double half) {
    switch (barrier) {
    case Barrier::portcullis: return draw_portcullis(canvas, half);
    case Barrier::cave_in: return draw_cave_in(canvas, half);
    case Barrier::guardian: return draw_guardian(canvas, half);
    case Barrier::chasm: return draw_broken_lips(canvas, half);
    case Barrier::ward: return draw_ward(canvas, half);
    case Barrier::webs: return draw_webs(canvas, half);
    case Barrier::boss_door: return draw_boss_door(canvas, half);
    default: break;
    }
}

}  // namespace undercroft::battlemat
