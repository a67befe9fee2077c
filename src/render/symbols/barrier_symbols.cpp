#include "render/symbols/barrier_symbols.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <vector>

#include "geometry/vec.hpp"
#include "model/object_art.hpp"
#include "render/symbols/key_symbols.hpp"

namespace undercroft::symbols {
namespace {

void draw_fallen_stone(const Canvas& canvas, const Palette& palette, Vec centre, double radius, Random& random) {
    const std::array<Vec, 6> outline = stone_outline(centre, radius, random);
    canvas.polygon(outline, random.chance(50) ? palette.floor : palette.shade, Pen{palette.ink, 0.065});
    canvas.polyline({outline[1], centre + (outline[2] - centre) * 0.35, outline[3]}, {palette.ink, 0.035});
}

void draw_portcullis(const Canvas& canvas, const Palette& palette, double half) {
    canvas.box({-half, -0.2}, {half, 0.2}, palette.floor);
    for (const double y : {-0.13, 0.13}) canvas.line({-half, y}, {half, y}, {palette.ink, 0.055});
    const int bars = std::max(3, static_cast<int>(half * 6));
    for (int i = 0; i < bars; ++i) {
        canvas.at({(half - 0.1) * ((2 * i + 1.0) / bars - 1), 0})
            .polygon({{-0.05, -0.32}, {0.05, -0.32}, {0.05, 0.24}, {0, 0.44}, {-0.05, 0.24}}, palette.ink);
    }
    for (const double side : {-1.0, 1.0})
        canvas.box({side * (half - 0.06), -0.26}, {side * (half + 0.14), 0.26}, palette.ink);
}

void draw_boss_plate(const Canvas& canvas, const Palette& palette) {
    canvas.polygon(boss_plate_outline(), std::nullopt, Pen{palette.floor, 0.34});
    canvas.polygon(boss_plate_outline(), rgb(0xf0cf6b), Pen{palette.ink, 0.13});
    draw_keyhole(canvas.at({0, 0.06}, {0.56, 0}), palette.ink);
}

/// Two studded leaves, between two corners.
void draw_boss_leaves(const Canvas& canvas, const Palette& palette, Vec low, Vec high) {
    constexpr double inset = 0.13;
    canvas.box(low, high, palette.ink, Pen{palette.ink, 0.08});
    canvas.line({0, low.y}, {0, high.y}, {palette.floor, 0.04});
    const int studs = std::max(2, static_cast<int>((high.x - low.x) * 3.2));
    for (int i = 0; i <= studs; ++i) {
        const double x = low.x + inset + (high.x - low.x - 2 * inset) * i / studs;
        for (const double y : {low.y + inset, high.y - inset}) canvas.disc({x, y}, 0.05, palette.floor);
    }
}

void draw_cave_in(const Canvas& canvas, const Palette& palette, double half) {
    Random random(0, "cave-in");
    const int across = std::max(2, static_cast<int>(std::lround(half * 3.6)));
    for (const double side : {-1.0, 1.0}) {
        for (int i = 0; i <= across; ++i)
            draw_fallen_stone(canvas, palette, {(half - 0.16) * (2.0 * i / across - 1), side * random.real(0.32, 0.46)},
                              random.real(0.13, 0.2), random);
    }
    for (int i = 0; i < across; ++i)
        draw_fallen_stone(canvas, palette, {half * ((2 * i + 1.0) / across - 1), random.real(-0.08, 0.08)},
                          random.real(0.3, 0.36), random);
}

/// A band across the gap whose two edges stand `depth(i)` from it.
template <class Depth>
std::vector<Vec> band_across(double half, int pieces, const Depth& depth) {
    std::vector<Vec> corners;
    for (int i = 0; i <= 2 * pieces + 1; ++i) {
        const double side = i <= pieces ? -1 : 1;
        corners.push_back({side * half * (1 - 2.0 * (i % (pieces + 1)) / pieces), side * depth(i)});
    }
    return corners;
}

void draw_crevice(const Canvas& canvas, const Palette& palette, double half) {
    Random random(0, "crevice");
    const int pieces = static_cast<int>(half * 8) + 4;
    // It narrows to a crack under each wall.
    const std::vector<Vec> rim = band_across(half + 0.35, pieces, [&](int i) {
        const double share = 2.0 * (i % (pieces + 1)) / pieces - 1;
        return random.real(0.4, 0.62) * (1 - 0.95 * share * share);
    });
    std::vector<Vec> depths;
    depths.reserve(rim.size());
    for (const Vec corner : rim) depths.push_back({corner.x, corner.y * random.real(0.5, 0.7)});
    canvas.polygon(rim, palette.shade, Pen{palette.ink, 0.06});
    canvas.polygon(depths, palette.ink);
    for (size_t i = 0; i < rim.size(); ++i) canvas.line(rim[i], depths[i], {palette.ink, 0.04});
}

void draw_flooded_gap(const Canvas& canvas, const Palette& palette, double half) {
    const int pieces = static_cast<int>(half * 24);
    const std::vector<Vec> shore = band_across(half, pieces, [](int i) { return 0.46 + 0.05 * std::sin(i * 0.8); });
    for (const Colour colour : {palette.floor, palette.water, palette.water}) canvas.polygon(shore, colour);
    canvas.polygon(shore, std::nullopt, Pen{palette.ink, 0.05});
    for (const double y : {-0.2, 0.0, 0.2}) {
        const auto crest = [&](int i) {
            return Vec{(half - 0.14) * (2.0 * i / pieces - 1),
                       y + 0.04 - 0.1 * std::abs(std::sin(i * std::numbers::pi / 4))};
        };
        for (int i = 0; i < pieces; ++i) canvas.line(crest(i), crest(i + 1), {palette.ink, 0.045});
    }
}

/// A horned helmet over a shield and two halberds, within 1 of the origin.
void draw_guardian(const Canvas& canvas, const Palette& palette) {
    const Pen pen{palette.ink, 0.09};
    for (const double side : {-1.0, 1.0}) {
        canvas.line({-side * 0.8, 0.9}, {side * 0.88, -0.72}, {palette.floor, 0.26});
        canvas.line({-side * 0.8, 0.9}, {side * 0.88, -0.72}, pen);
        canvas.polygon(
            {{side * 0.8, -0.64}, {side * 1.1, -0.5}, {side * 1.02, -0.24}, {side * 0.78, -0.12}, {side * 0.6, -0.44}},
            palette.floor, pen);
        canvas.polygon({{side * 0.2, -0.72}, {side * 0.44, -1.08}, {side * 0.48, -0.74}, {side * 0.28, -0.52}},
                       palette.ink);
    }
    canvas.disc({0, -0.52}, 0.32, palette.floor, pen);
    canvas.line({-0.17, -0.55}, {0.17, -0.55}, {palette.ink, 0.11});
    canvas.line({0, -0.55}, {0, -0.3}, pen);
    canvas.polygon({{0, -0.24}, {0.5, -0.24}, {0.46, 0.46}, {0, 0.95}}, palette.ink);
    canvas.polygon({{0, -0.24}, {-0.5, -0.24}, {-0.46, 0.46}, {0, 0.95}}, palette.floor);
    canvas.polygon({{-0.5, -0.24}, {0.5, -0.24}, {0.46, 0.46}, {0, 0.95}, {-0.46, 0.46}}, std::nullopt, pen);
}

/// A pentacle in a ring of rays, within 1 of the origin.
void draw_ward(const Canvas& canvas, const Palette& palette) {
    const Pen pen{palette.ink, 0.07};
    std::array<Vec, 24> ring;
    for (int i = 0; i < std::ssize(ring); ++i) ring[i] = heading(i * std::numbers::pi / 12) * 0.76;
    canvas.polygon(ring, palette.floor, pen);
    for (size_t i = 0; i < ring.size(); i += 2) canvas.line(ring[i] * 1.2, ring[i] * 1.4, pen);
    const std::vector<Vec> star = star_corners({}, 0.74, 0, 5);
    for (size_t i = 0; i < star.size(); i += 2) canvas.line(star[i], star[(i + 4) % star.size()], pen);
}

void draw_web(const Canvas& canvas, const Palette& palette, Vec half) {
    constexpr int spokes = 10;
    const auto anchor = [&](double spoke) {
        const Vec out = heading(full_turn * spoke / spokes);
        return Vec{out.x * half.x, out.y * half.y};
    };
    std::vector<Vec> thread;
    for (const double share : {0.95, 0.66, 0.36}) {
        thread.clear();
        for (int i = 0; i < 2 * spokes; ++i) thread.push_back(anchor(i / 2.0) * (share * (i % 2 == 0 ? 1 : 0.84)));
        canvas.polygon(thread, palette.floor, Pen{palette.ink, 0.035});
    }
    for (int i = 0; i < spokes; ++i) canvas.line({}, anchor(i) * 1.1, {palette.ink, 0.04});
}

}  // namespace

std::array<Vec, 6> stone_outline(Vec centre, double radius, Random& random) {
    const Vec sixth{0.5, std::numbers::sqrt3 / 2};
    Vec out = heading(random.real(0, 1));
    std::array<Vec, 6> outline;
    for (Vec& corner : outline) {
        corner = centre + (out * random.real(0.78, 1.1) + out.turned() * random.real(-0.3, 0.3)) * radius;
        out = out * sixth.x + out.turned() * sixth.y;
    }
    return outline;
}

void draw_barrier(const Canvas& canvas, const Palette& palette, Barrier barrier, double half) {
    const Canvas emblem = canvas.upright().at({}, {std::clamp(half, 0.62, 0.9), 0});
    switch (barrier) {
    case Barrier::door: return;
    case Barrier::portcullis: return draw_portcullis(canvas, palette, half);
    case Barrier::cave_in: return draw_cave_in(canvas, palette, half);
    case Barrier::chasm: return draw_crevice(canvas, palette, half);
    case Barrier::flood: return draw_flooded_gap(canvas, palette, half);
    case Barrier::guardian:
        emblem.disc({}, 1.15, palette.floor, Pen{palette.ink, 0.07});
        return draw_guardian(emblem.at({0, 0.04}, {0.86, 0}), palette);
    case Barrier::ward:
        canvas.dashed({-half, 0}, {half, 0}, {palette.ink, 0.08}, 0.25);
        return draw_ward(emblem, palette);
    case Barrier::webs: return draw_web(canvas, palette, {half + 0.1, 0.66});
    case Barrier::boss_door:
        draw_boss_leaves(canvas, palette, {-half - 0.12, -0.36}, {half + 0.12, 0.36});
        return draw_boss_plate(emblem.at({0, 0.06}, {0.68, 0}), palette);
    }
}

void draw_standing_barrier(const Canvas& canvas, const Palette& palette, Barrier barrier, double half, double height) {
    const Canvas middle = canvas.at({0, -height / 2});
    const Canvas emblem = middle.at({}, {std::min(half * 1.3, height / 2), 0});
    if (barrier == Barrier::portcullis) {
        const int bars = std::max(3, static_cast<int>(half * 7));
        for (int i = 0; i < bars; ++i) {
            const double x = half * ((2 * i + 1.0) / bars - 1);
            canvas.line({x, -height}, {x, -0.2}, {palette.ink, 0.06});
            canvas.polygon({{x - 0.07, -0.22}, {x + 0.07, -0.22}, {x, 0}}, palette.ink);
        }
        for (int rail = 1; rail * 0.3 < height; ++rail)
            canvas.line({-half, rail * -0.3}, {half, rail * -0.3}, {palette.ink, 0.055});
    } else if (barrier == Barrier::cave_in) {
        Random random(0, "cave-in");
        for (auto row = static_cast<int>(height / 0.4); row >= 0; --row) {
            const int stones = std::max(1, static_cast<int>(std::lround(half * 5 * (1 - row * 0.3 / height))));
            for (int i = 0; i < stones; ++i)
                draw_fallen_stone(canvas, palette, {(i - (stones - 1) / 2.0) * 0.42, -0.14 - row * 0.32},
                                  random.real(0.24, 0.31), random);
        }
    } else if (barrier == Barrier::boss_door) {
        draw_boss_leaves(canvas, palette, {-half, -height}, {half, 0});
        draw_boss_plate(middle.at({0, 0.04}, {std::min(half * 0.8, height * 0.36), 0}), palette);
    } else if (barrier == Barrier::guardian) {
        draw_guardian(emblem, palette);
    } else if (barrier == Barrier::ward) {
        draw_ward(emblem, palette);
    } else if (barrier == Barrier::webs) {
        draw_web(middle, palette, {half, height / 2});
    } else {
        draw_barrier(canvas.at({0, -0.2}), palette, barrier, half);
    }
}

}  // namespace undercroft::symbols
