#include "render/styles/ink/paving.hpp"

#include <numbers>

#include "base/random.hpp"

namespace undercroft::ink {
namespace {

/// Draws within one cell, from (0,0) to (1,1), and leaves out what lies in its rock half.
struct Paver {
    Point cell;
    CellCut cut;
    Random random;
    Strokes& lines;
    Strokes& dots;

    /// Positive on the floor.
    double depth(Vec at) const {
        switch (cut) {
        case CellCut::nw: return 1 - at.x - at.y;
        case CellCut::se: return at.x + at.y - 1;
        case CellCut::ne: return at.x - at.y;
        case CellCut::sw: return at.y - at.x;
        default: return 1;
        }
    }

    void line(Vec from, Vec to) const {
        const double a = depth(from);
        const double b = depth(to);
        if (a <= 0 && b <= 0) return;
        if (a < 0 || b < 0) (a < 0 ? from : to) = from + (to - from) * (a / (a - b));
        lines.segments.push_back({vec(cell) + from, vec(cell) + to});
    }

    void dot(Vec at) const {
        if (depth(at) > 0) dots.segments.push_back({vec(cell) + at, vec(cell) + at});
    }

    Vec anywhere() { return {random.real(0.08, 0.92), random.real(0.08, 0.92)}; }
};

void lay_planks(Paver& paver) {
    for (int plank = 0; plank < 3; ++plank) {
        const double y = plank / 3.0;
        paver.line({0, y}, {1, y});
        const double x = paver.random.real(0.2, 0.8);
        if ((paver.cell.x + plank * 2 + paver.cell.y) % 3 == 0) {
            paver.line({x, y}, {x, y + 1 / 3.0});
        } else if (paver.random.chance(18)) {
            paver.line({x - 0.18, y + 0.17}, {x + 0.18, y + 0.16});
        }
    }
}

void tread_earth(Paver& paver) {
    for (int left = paver.random.between(2, 4); left > 0; --left) paver.dot(paver.anywhere());
    if (!paver.random.chance(55)) return;
    const Vec at = Vec{0.2, 0.15} + paver.anywhere() * 0.6;
    paver.line(at - Vec{0.18, 0}, at + Vec{0.16, -0.03});
    paver.line(at + Vec{-0.06, 0.11}, at + Vec{0.12, 0.09});
}

/// Laid on the diagonal, so that tiles are not counted as squares.
void lay_tiles(Paver& paver) {
    for (const Side side : all_sides) {
        const Vec middle{0.5, 0.5};
        paver.line(middle + vec(step(side)) * 0.5, middle + vec(step(turned(side, 1))) * 0.5);
    }
    paver.line({0, 0}, {1, 1});
    paver.line({1, 0}, {0, 1});
}

void set_cobbles(Paver& paver) {
    constexpr int corners = 7;
    static const std::array<Vec, corners> round = [] {
        std::array<Vec, corners> all;
        for (int i = 0; i < corners; ++i) all[i] = heading(2 * std::numbers::pi * i / corners);
        return all;
    }();
    for (int row = 0; row < 2; ++row) {
        const double split = (row == 0 ? 0.42 : 0.58) + paver.random.real(-0.07, 0.07);
        for (const auto& [left, right] : {std::pair(0.0, split), std::pair(split, 1.0)}) {
            const Vec turn = heading(paver.random.real(0, 1));
            const Vec half{(right - left) / 2 - 0.025, paver.random.real(0.19, 0.24)};
            std::array<Vec, corners> outline;
            for (int i = 0; i < corners; ++i) {
                const Vec out = turn * round[i].x + turn.turned() * round[i].y;
                outline[i] = {(left + right) / 2 + out.x * half.x, 0.25 + row * 0.5 + out.y * half.y};
            }
            for (int i = 0; i < corners; ++i) paver.line(outline[i], outline[(i + 1) % corners]);
        }
    }
}

/// Slabs with clipped corners, and veins that run one way in one slab and the other way in the next.
void lay_marble(Paver& paver) {
    constexpr double clip = 0.15;
    for (const Point corner : Rect{0, 0, 2, 2}) {
        const Vec at = vec(corner);
        paver.line({std::abs(at.x - clip), at.y}, {at.x, std::abs(at.y - clip)});
    }
    if (!paver.random.chance(60)) return;
    const bool mirrored = ((paver.cell.x + paver.cell.y) & 1) != 0;
    const auto place = [&](Vec at) { return Vec{mirrored ? 1 - at.x : at.x, at.y}; };
    Vec at{0, paver.random.real(0.15, 0.45)};
    for (int i = 1; i <= 4; ++i) {
        const Vec next{i / 4.0, std::clamp(at.y + paver.random.real(-0.05, 0.25), 0.1, 0.85)};
        paver.line(place(at), place(next));
        if (i == 2) paver.line(place(next), place(next + Vec{0.24, -0.09}));
        at = next;
    }
}

/// Ripples that run on from cell to cell.
void drift_sand(Paver& paver) {
    constexpr int pieces = 4;
    for (int ripple = 0; ripple < 2; ++ripple) {
        const double row = paver.cell.y + ripple * 0.5;
        const auto place = [&](int piece) {
            const double x = 1.0 * piece / pieces;
            return Vec{x, 0.25 + ripple * 0.5 + 0.11 * std::sin((paver.cell.x + x) * 3.1 + row * 1.7)};
        };
        for (int piece = 0; piece < pieces; ++piece) {
            if (std::sin((paver.cell.x + 1.0 * piece / pieces) * 1.9 + row * 8.3) < 0.55)
                paver.line(place(piece), place(piece + 1));
        }
    }
    if (paver.random.chance(50)) paver.dot(paver.anywhere());
}

}  // namespace

void draw_paving(Drawing& drawing, const Scene& scene, const FloorPlan& plan) {
    const ViewSettings& view = scene.view;
    if (view.room_floor == FloorType::flagstone && view.corridor_floor == FloorType::flagstone) return;
    const Random scatter(scene.dungeon.recipe.seed, "paving");
    const Colour colour = mixed(scene.palette.grid, scene.palette.faint, 0.2);
    Strokes lines{{colour, 0.028}};
    Strokes dots{{colour, 0.08}};
    for (const Point cell : intersection(scene.area, plan.area())) {
        const FloorCell here = plan.cell(cell);
        if (here.room == FloorPlan::rock) continue;
        Paver paver{cell, here.cut, scatter.fork(cell.x, cell.y), lines, dots};
        switch (scene.level.rooms[here.room].kind == RoomKind::room ? view.room_floor : view.corridor_floor) {
        case FloorType::flagstone: break;
        case FloorType::wood: lay_planks(paver); break;
        case FloorType::earth: tread_earth(paver); break;
        case FloorType::tile: lay_tiles(paver); break;
        case FloorType::cobble: set_cobbles(paver); break;
        case FloorType::marble: lay_marble(paver); break;
        case FloorType::sand: drift_sand(paver); break;
        }
    }
    drawing.add(std::move(lines));
    drawing.add(std::move(dots));
}

}  // namespace undercroft::ink
