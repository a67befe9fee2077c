#include <algorithm>
#include <numbers>
#include <tuple>

#include "model/passing.hpp"
#include "render/styles/battlemat/ground.hpp"
#include "render/styles/battlemat/props.hpp"
#include "render/styles/battlemat/symbols.hpp"
#include "render/symbols/symbols.hpp"

namespace undercroft::battlemat {
namespace {

/// Whose walls its frame is part of: a built room's before a cave's, and a room's before a corridor's.
const Room& room_framing(const Level& level, const Opening& opening) {
    const auto rank = [&](RoomId id) {
        const Room& room = level.rooms[id];
        return std::tuple(!room.is_cave(), room.kind == RoomKind::room, room.holds(opening.edge(0).cell));
    };
    return level.rooms[std::ranges::max(opening.room, opening.other.value_or(opening.room), {}, rank)];
}

/// A wide door has two leaves.
void draw_leaves(const Canvas& canvas, double half, bool iron, double depth) {
    const Material face = iron ? material_named("iron").toned(1.6) : material_named("wood").toned(1.4);
    const Material strap = material_named("iron").toned(iron ? 0.8 : 1);
    const int leaves = half > 0.6 ? 2 : 1;
    const double width = 2 * half / leaves;
    for (int leaf = 0; leaf < leaves; ++leaf) {
        const Canvas hinge = canvas.at({leaf == 0 ? -half : half, 0}, {leaf == 0 ? 1.0 : -1, 0});
        for (const double side : {-1.0, 1.0}) {
            const Vec handle{width - 0.14, side * (depth + 0.025)};
            draw_rod(hinge, handle, handle, 0.085, material_named("gold"));
        }
        draw_block(hinge, {0, -depth}, {width, depth}, face, 0.07);
        if (depth > 0.15) hinge.line({0.02, 0}, {width - 0.02, 0}, {rgb(0x1c1410), 0.015});
        for (const double share : {0.2, 0.62})
            draw_block(hinge, {width * share - 0.03, -depth - 0.008}, {width * share + 0.03, depth + 0.008}, strap);
    }
}

void draw_hatch(const Canvas& canvas, const Stairs& stairs, StairsDirection direction) {
    if (stairs.door == OpeningKind::secret) {
        draw_block(canvas, {-0.7, -0.7}, {0.7, 0.7}, material_named("stone"));
    } else {
        const double frame = is_thick(stairs.material) ? 0.9 : 0.8;
        const Material face = is_iron(stairs.material) ? material_named("iron").toned(1.6) : material_named("wood");
        draw_block(canvas, {-frame, -frame}, {frame, frame}, material_named("soot"), 0.04);
        for (int i = 0; i < 4; ++i)
            draw_block(canvas, {0.34 * i - 0.68, -0.68}, {0.34 * i - 0.35, 0.68}, face.toned(1 + 0.08 * (i % 2)));
        for (const double y : {-0.46, 0.46})
            draw_block(canvas, {-0.74, y - 0.06}, {0.6, y + 0.06}, material_named("iron"));
        if (stairs.door == OpeningKind::barred)
            draw_rod(canvas, {0.5, -0.88}, {0.5, 0.88}, 0.2, material_named("dark"), 0.06);
    }
    const double tip = direction == StairsDirection::up ? -0.27 : 0.27;
    draw_relief(canvas,
                {{{0, tip}, {-0.27, -tip * 0.8}, {0.27, -tip * 0.8}}, 0, material_named("gold"), 2 * prop_outline},
                0.04);
}

/// A hole in a ring of broken stone, or the patch of light and rubble under one.
void draw_drop(const Canvas& canvas, StairsDirection direction) {
    constexpr int stones = 14;
    Random random(0, "drop");
    const bool is_top = direction == StairsDirection::down;
    if (is_top) {
        draw_relief(canvas, {{Vec{}}, 0.8, {rgb(0x5c5650), Grain::stone, 0.16, 0.5, 0.02, -1.3}, prop_outline});
        add_glow(canvas, {Vec{}}, 0.58, 0.2, rgb(0x060508));
    } else {
        add_glow(canvas, {Vec{}}, 0.7, 0.2, rgb(0xfff2cc).faded(0.45));
    }
    for (int i = 0; i < stones; i += is_top ? 1 : 2)
        draw_heap(canvas.at(heading(full_turn * i / stones) * 0.8), material_named("stone"), 0.08, 2,
                  is_top ? 0.17 : 0.12, random);
    const Material gold = material_named("gold");
    for (const double y : {-0.4, -0.06}) {
        const Canvas chevron = canvas.at({0, is_top ? y : y - 0.14});
        draw_relief(
            chevron,
            {{{-0.34, 0}, {0, 0.24}, {0.34, 0}, {0.34, 0.19}, {0, 0.45}, {-0.34, 0.19}}, 0, gold, 2 * prop_outline},
            0.04);
    }
    if (!is_top) draw_block(canvas, {-0.4, 0.34}, {0.4, 0.48}, gold, 0.04);
}

/// One in the ceiling shows by the light that falls through it.
void draw_floor_grate(const Canvas& canvas, StairsDirection direction) {
    const bool down = direction == StairsDirection::down;
    if (down) draw_block(canvas, {-0.78, -0.78}, {0.78, 0.78}, material_named("iron").toned(1.4), 0.03);
    for (const Point hole : Rect{0, 0, 4, 4}) {
        const Vec low = vec(hole) * 0.35 - Vec{0.65, 0.65};
        canvas.box(low, low + Vec{0.25, 0.25}, down ? rgb(0x060508) : rgb(0xfff2cc).faded(0.5));
    }
}

/// Stairs down sink into the dark. Stairs up rise into the light, and cast a shadow.
void draw_treads(const Canvas& canvas, StairsDirection direction) {
    constexpr int treads = 6;
    const bool down = direction == StairsDirection::down;
    const Material stone = material_named("stone");
    draw_block(canvas, {-0.84, -0.88}, {0.84, 0.88}, material_named("ink"), down ? 0 : 0.16);
    for (int n = 0; n < treads; ++n) {
        const int i = down ? treads - 1 - n : n;
        const double near = 0.88 - 1.76 * i / treads;
        const double half = down ? 0.72 - 0.035 * i : 0.72;
        draw_block(canvas, {-half, near - 1.76 / treads}, {half, near},
                   stone.toned(down ? 1.05 - 0.185 * i : 0.9 + 0.11 * i), 0.05);
    }
    for (const double x : {-0.8, 0.8}) draw_block(canvas, {x - 0.09, -0.9}, {x + 0.09, 0.9}, stone.toned(0.9), 0.05);
    if (down) return draw_block(canvas, {-0.89, -0.94}, {0.89, -0.8}, stone.toned(0.9));
    draw_relief(canvas,
                {{{0, -0.5}, {0.34, 0.1}, {0, -0.05}, {-0.34, 0.1}}, 0, material_named("gold"), 2 * prop_outline},
                0.04);
}

}  // namespace

void draw_stairs(const Canvas& canvas, const Stairs& stairs, StairsDirection direction) {
    if (stairs.door == OpeningKind::grate) return draw_floor_grate(canvas, direction);
    if (stairs.door && stairs.barrier == Barrier::door) return draw_hatch(canvas.upright(), stairs, direction);
    if (is_drop(stairs)) {
        draw_drop(canvas.upright(), direction);
        if (is_foot_of_drop(stairs, direction)) return;
    } else {
        draw_treads(canvas, direction);
    }
    const Canvas foot = canvas.at({0, 0.25}, {1.45, 0});
    draw_barrier_ground(foot, stairs.barrier, 0.5);
    draw_barrier(foot, stairs.barrier, 0.55);
}

std::optional<Barrier> barrier_in(const Opening& opening) {
    const bool is_shut = opening.kind == OpeningKind::door || opening.kind == OpeningKind::locked;
    return is_shut && opening.barrier != Barrier::door ? std::optional(opening.barrier) : std::nullopt;
}

void draw_opening(const Canvas& canvas, const Scene& scene, const Opening& opening, double half) {
    const double wall = wall_thickness(scene.view) / 2;
    const double clear = half - std::min(wall, 0.11);
    const bool iron = is_iron(opening.material);
    const double depth = is_thick(opening.material) ? 0.19 : 0.125;
    const Room& room = room_framing(scene.level, opening);
    const WallStyle walls = scene.walls_of(room);
    const bool stone = walls != WallStyle::timber && walls != WallStyle::earth && !room.is_cave();
    const Material frame = wall_material(stone ? WallStyle::ashlar : WallStyle::timber);
    const auto draw_jambs = [&] {
        for (const double side : {-1.0, 1.0})
            draw_block(canvas.at({}, {side, 0}), {clear, -wall - 0.05}, {half + wall * 1.3, wall + 0.05}, frame, 0.04);
    };
    if (const std::optional<Barrier> barrier = barrier_in(opening)) {
        if (!room.is_cave() && barrier != Barrier::portcullis) draw_jambs();
        draw_barrier(canvas, *barrier, clear);
        if (barrier == Barrier::portcullis) draw_jambs();
        return;
    }
    // A threshold that hid the floor would be taken for wall.
    canvas.box({-clear, -wall}, {clear, wall}, rgb(0x141114).faded(opening.kind == OpeningKind::doorway ? 0.16 : 0.5));
    switch (opening.kind) {
    case OpeningKind::door: draw_leaves(canvas, clear, iron, depth); break;
    case OpeningKind::locked: draw_leaves(canvas, clear, true, 0.15); break;
    case OpeningKind::barred:
        draw_leaves(canvas, clear, iron, depth);
        draw_block(canvas, {-half, -0.4}, {half, -0.28}, material_named("tan"), 0.06);
        for (const double x : {-0.55 * clear, 0.55 * clear})
            draw_block(canvas, {x - 0.03, -0.43}, {x + 0.03, -depth}, material_named("iron"));
        break;
    case OpeningKind::grate: {
        draw_rod(canvas, {-clear, 0}, {clear, 0}, 0.06, material_named("iron"), 0.07);
        const int bars = std::max(4, static_cast<int>(clear * 11));
        for (int i = 0; i < bars; ++i) {
            const Vec at{clear * ((2 * i + 1.0) / bars - 1), 0};
            draw_rod(canvas, at, at, 0.115, material_named("steel"), 0.05);
        }
        break;
    }
    case OpeningKind::stairs:
        for (int i = 0; i < 3; ++i)
            draw_block(canvas, {-clear, 0.12 - 0.24 * i}, {clear, 0.36 - 0.24 * i}, frame.toned(0.8 + 0.14 * i), 0.04);
        break;
    default: break;
    }
    draw_jambs();
}

void draw_secret_token(const Canvas& canvas, double radius) {
    const Canvas token = canvas.upright().at({}, {radius, 0});
    draw_relief(token, {{Vec{}}, 1, material_named("gold").with_bevel(0.15), 0.05}, 0.2);
    token.disc({}, 0.83, rgb(0x46287a));
    const Pen pen{rgb(0xffffff), 0.19};
    token.arc({0, -0.27}, 0.27, 0.5 * std::numbers::pi, 1.85 * std::numbers::pi, pen);
    token.arc({0, 0.27}, 0.27, -0.5 * std::numbers::pi, 0.85 * std::numbers::pi, pen);
}

}  // namespace undercroft::battlemat
