#include <numbers>

#include "model/passing.hpp"
#include "render/symbols/barrier_symbols.hpp"
#include "render/symbols/key_symbols.hpp"
#include "render/symbols/symbols.hpp"

namespace undercroft::symbols {
namespace {

/// Wood is white and iron black. A thick door is deeper, with a seam or rivets.
void draw_leaf(const Canvas& canvas, const Palette& palette, DoorMaterial material, double half) {
    const double depth = (is_thick(material) ? 0.46 : 0.29) * (half < 0.6 ? 0.85 : 1);
    const Pen pen{palette.ink, 0.09};
    canvas.box({-half, -depth}, {half, depth}, is_iron(material) ? palette.ink : palette.floor, pen);
    if (is_iron(material)) {
        const int rivets = is_thick(material) ? 3 : 0;
        for (int i = 0; i < rivets; ++i)
            canvas.disc({(i - 1) * half * 0.58, 0}, std::min(0.1, half * 0.2), palette.floor);
        if (!is_thick(material)) canvas.line({-half * 0.7, 0}, {half * 0.7, 0}, {palette.floor, 0.06});
    } else if (is_thick(material)) {
        canvas.line({-half, 0}, {half, 0}, pen);
    }
}

void draw_trapdoor(const Canvas& canvas, const Palette& palette, const Stairs& stairs, StairsDirection direction) {
    const DoorMaterial material = stairs.material;
    const Colour face = is_iron(material) ? palette.ink : palette.floor;
    const Colour detail = is_iron(material) ? palette.floor : palette.ink;
    const Pen pen{palette.ink, 0.08};
    if (stairs.door == OpeningKind::secret) {
        for (const Side side : all_sides)
            canvas.at({}, across_when_facing(side)).dashed({-0.75, -0.75}, {0.75, -0.75}, pen, 0.5);
        draw_secret_mark(canvas.at({-0.2, 0}), palette, 0.38);
    } else {
        if (is_thick(material)) canvas.box({-0.86, -0.86}, {0.86, 0.86}, palette.floor, pen);
        canvas.box({-0.68, -0.68}, {0.68, 0.68}, face, pen);
        for (const double x : {-0.5, 0.5}) canvas.line({x, -0.62}, {x, 0.62}, {detail, 0.05});
        if (stairs.door == OpeningKind::barred) canvas.line({-0.9, 0.52}, {0.9, 0.52}, {palette.ink, 0.17});
    }
    const double tip = direction == StairsDirection::up ? -0.3 : 0.3;
    const Canvas pointer = stairs.door == OpeningKind::secret ? canvas.at({0.44, 0}, {0.6, 0}) : canvas;
    pointer.polygon({{0, tip}, {-0.3, -tip * 0.8}, {0.3, -tip * 0.8}}, detail);
}

/// One in the ceiling is only an outline.
void draw_floor_grate(const Canvas& canvas, const Palette& palette, StairsDirection direction) {
    const bool down = direction == StairsDirection::down;
    canvas.box({-0.72, -0.72}, {0.72, 0.72}, down ? palette.ink : palette.floor, Pen{palette.ink, 0.08});
    const Pen bar{down ? palette.floor : palette.ink, down ? 0.11 : 0.05};
    for (const double at : {-0.36, 0.0, 0.36}) {
        canvas.line({at, -0.64}, {at, 0.64}, bar);
        canvas.line({-0.64, at}, {0.64, at}, bar);
    }
}

/// Stairs down narrow into the dark. Stairs up keep their width, and carry an arrow.
void draw_flight(const Canvas& canvas, const Palette& palette, StairsDirection direction) {
    constexpr int treads = 6;
    const bool down = direction == StairsDirection::down;
    canvas.box({-0.8, -0.88}, {0.8, 0.88}, down ? palette.ink : palette.floor, Pen{palette.ink, 0.07});
    for (int i = 0; i < treads; ++i) {
        const double near = 0.85 - 1.7 * i / treads;
        const double half = down ? 0.76 - 0.1 * i : 0.8;
        if (down) {
            canvas.box({-half, near - 0.21}, {half, near}, palette.floor);
        } else if (i > 0) {
            canvas.line({-half, near}, {half, near}, {palette.ink, 0.05});
        }
    }
    if (!down) canvas.arrow({0, 0.62}, {0, -0.72}, {palette.ink, 0.14}, 0.62);
}

}  // namespace

void draw_drop_ground(const Canvas& canvas, const Palette& palette, StairsDirection direction) {
    constexpr int corners = 16;
    const auto rim = [](int i) {
        return heading(full_turn * i / corners) * (i % 2 == 0 ? 0.95 : 0.84 + 0.02 * (i % 3));
    };
    if (direction == StairsDirection::up) {
        canvas.disc({}, 0.88, palette.floor);
        for (int i = 0; i < corners; i += 2)
            canvas.arc({}, 0.88, full_turn * i / corners, full_turn * (i + 1) / corners, {palette.ink, 0.07});
        return;
    }
    std::array<Vec, corners> outer;
    std::array<Vec, corners> inner;
    for (int i = 0; i < corners; ++i) {
        outer[i] = rim(i);
        inner[i] = rim(i) * 0.74;
    }
    canvas.polygon(outer, palette.shade, Pen{palette.ink, 0.07});
    canvas.polygon(inner, palette.ink);
    for (int i = 0; i < corners; ++i) canvas.line(outer[i], inner[i], {palette.ink, 0.04});
}

void draw_fall_arrow(const Canvas& canvas, const Palette& palette, StairsDirection direction) {
    const bool is_top = direction == StairsDirection::down;
    const Pen pen{is_top ? palette.floor : palette.ink, 0.14};
    for (const double y : {-0.36, -0.02})
        canvas.at({0, is_top ? y : y - 0.14}).polyline({{-0.32, 0.04}, {0, 0.36}, {0.32, 0.04}}, pen);
    if (!is_top) canvas.line({-0.42, 0.46}, {0.42, 0.46}, pen);
}

void draw_secret_mark(const Canvas& canvas, const Palette& palette, double radius) {
    canvas.disc({}, radius, palette.floor, Pen{palette.ink, 0.06});
    const Canvas letter = canvas.upright();
    const double bowl = radius * 0.3;
    const Pen pen{palette.ink, radius * 0.19};
    letter.arc({0, -bowl}, bowl, 0.5 * std::numbers::pi, 1.85 * std::numbers::pi, pen);
    letter.arc({0, bowl}, bowl, -0.5 * std::numbers::pi, 0.85 * std::numbers::pi, pen);
}

void draw_opening(const Canvas& canvas, const Palette& palette, const Opening& opening, double half, double wall) {
    const Pen masonry{palette.ink, wall};
    if (opening.kind == OpeningKind::secret) {
        canvas.line({-half, 0}, {half, 0}, masonry);
        draw_secret_mark(canvas, palette, std::min(0.62, half * 0.9));
        return;
    }
    if (opening.barrier != Barrier::door) {
        draw_barrier(canvas, palette, opening.barrier, half);
        if (opening.key) draw_lock_badge(canvas.at({half + 0.5, -0.45}), *opening.key, opening.passing, 0.4);
        return;
    }
    const double jamb = std::min(0.34, half * 0.42);
    const double clear = half - jamb;
    for (const double side : {-1.0, 1.0})
        canvas.box({side * clear, -wall * 0.5 - 0.08}, {side * (half + wall * 0.5), wall * 0.5 + 0.08}, palette.ink);
    switch (opening.kind) {
    case OpeningKind::door: draw_leaf(canvas, palette, opening.material, clear); break;
    case OpeningKind::barred:
        draw_leaf(canvas, palette, opening.material, clear);
        canvas.line({-half, -0.54}, {half, -0.54}, {palette.ink, 0.15});
        for (const double side : {-0.5, 0.5})
            canvas.line({side * clear, -0.3}, {side * clear, -0.72}, {palette.ink, 0.08});
        break;
    case OpeningKind::locked: draw_leaf(canvas, palette, DoorMaterial::iron, clear); break;
    case OpeningKind::grate: {
        const int bars = std::max(3, static_cast<int>(clear * 6));
        for (int i = 0; i < bars; ++i)
            canvas.disc({clear * ((2 * i + 1.0) / bars - 1), 0}, 0.6 * clear / bars, palette.ink);
        break;
    }
    case OpeningKind::stairs:
        for (const double y : {-0.3, 0.0, 0.3}) canvas.line({-clear, y}, {clear, y}, {palette.ink, 0.06});
        break;
    case OpeningKind::doorway: canvas.dashed({-clear, 0}, {clear, 0}, {palette.faint, 0.05}, 0.3); break;
    default: break;
    }
    if (opening.key) draw_lock_badge(canvas, *opening.key, opening.passing, 0.46);
    if (opening.keyless_lock) draw_keyless_lock(canvas, 0.3);
}

void draw_stairs(const Canvas& canvas, const Palette& palette, const Stairs& stairs, StairsDirection direction,
                 double half) {
    const Canvas sized = canvas.at({}, {half, 0});
    if (is_drop(stairs)) {
        draw_drop_ground(sized.upright(), palette, direction);
        draw_fall_arrow(sized.upright(), palette, direction);
        if (is_foot_of_drop(stairs, direction)) return;
    } else if (stairs.door == OpeningKind::grate) {
        draw_floor_grate(sized, palette, direction);
    } else if (stairs.door && stairs.barrier == Barrier::door) {
        draw_trapdoor(sized.upright(), palette, stairs, direction);
    } else {
        draw_flight(sized, palette, direction);
    }
    // It lies across the way on to them, and leaves the far treads showing.
    draw_barrier(sized.at({0, 0.35}, {1.15, 0}), palette, stairs.barrier, 0.75);
    const double aside = half * 0.8 + (stairs.barrier == Barrier::door ? 0 : 0.25);
    if (stairs.key) draw_lock_badge(canvas.upright().at({aside, -aside}), *stairs.key, stairs.passing, 0.42);
}

}  // namespace undercroft::symbols
