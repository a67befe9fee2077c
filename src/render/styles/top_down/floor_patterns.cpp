#include "render/styles/top_down/floor_patterns.hpp"

#include <numbers>

#include "base/random.hpp"

namespace undercroft::top_down {
namespace {

/// Draws within one cell, from (0,0) to (1,1), and leaves out what lies in its rock half.
struct CellCanvas {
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

void draw_planks(CellCanvas& canvas) {
    for (int plank = 0; plank < 3; ++plank) {
        const double y = plank / 3.0;
        canvas.line({0, y}, {1, y});
        const double x = canvas.random.real(0.2, 0.8);
        if ((canvas.cell.x + plank * 2 + canvas.cell.y) % 3 == 0) {
            canvas.line({x, y}, {x, y + 1 / 3.0});
        } else if (canvas.random.chance(18)) {
            canvas.line({x - 0.18, y + 0.17}, {x + 0.18, y + 0.16});
        }
    }
}

void draw_earth(CellCanvas& canvas) {
    for (int left = canvas.random.between(2, 4); left > 0; --left) canvas.dot(canvas.anywhere());
    if (!canvas.random.chance(55)) return;
    const Vec at = Vec{0.2, 0.15} + canvas.anywhere() * 0.6;
    canvas.line(at - Vec{0.18, 0}, at + Vec{0.16, -0.03});
    canvas.line(at + Vec{-0.06, 0.11}, at + Vec{0.12, 0.09});
}

/// Laid on the diagonal, so that tiles are not counted as squares.
void draw_tiles(CellCanvas& canvas) {
    for (const Side side : all_sides) {
        const Vec middle{0.5, 0.5};
        canvas.line(middle + vec(step(side)) * 0.5, middle + vec(step(turned(side, 1))) * 0.5);
    }
    canvas.line({0, 0}, {1, 1});
    canvas.line({1, 0}, {0, 1});
}

void draw_cobbles(CellCanvas& canvas) {
    constexpr int corners = 7;
    static const std::array<Vec, corners> round = [] {
        std::array<Vec, corners> all;
        for (int i = 0; i < corners; ++i) all[i] = heading(2 * std::numbers::pi * i / corners);
        return all;
    }();
    for (int row = 0; row < 2; ++row) {
        const double split = (row == 0 ? 0.42 : 0.58) + canvas.random.real(-0.07, 0.07);
        for (const auto& [left, right] : {std::pair(0.0, split), std::pair(split, 1.0)}) {
            const Vec turn = heading(canvas.random.real(0, 1));
            const Vec half{(right - left) / 2 - 0.025, canvas.random.real(0.19, 0.24)};
            std::array<Vec, corners> outline;
            for (int i = 0; i < corners; ++i) {
                const Vec out = turn * round[i].x + turn.turned() * round[i].y;
                outline[i] = {(left + right) / 2 + out.x * half.x, 0.25 + row * 0.5 + out.y * half.y};
            }
            for (int i = 0; i < corners; ++i) canvas.line(outline[i], outline[(i + 1) % corners]);
        }
    }
}

/// Slabs with clipped corners, and veins that run one way in one slab and the other way in the next.
void draw_marble(CellCanvas& canvas) {
    constexpr double clip = 0.15;
    for (const Point corner : Rect{0, 0, 2, 2}) {
        const Vec at = vec(corner);
        canvas.line({std::abs(at.x - clip), at.y}, {at.x, std::abs(at.y - clip)});
    }
    if (!canvas.random.chance(60)) return;
    const bool mirrored = ((canvas.cell.x + canvas.cell.y) & 1) != 0;
    const auto place = [&](Vec at) { return Vec{mirrored ? 1 - at.x : at.x, at.y}; };
    Vec at{0, canvas.random.real(0.15, 0.45)};
    for (int i = 1; i <= 4; ++i) {
        const Vec next{i / 4.0, std::clamp(at.y + canvas.random.real(-0.05, 0.25), 0.1, 0.85)};
        canvas.line(place(at), place(next));
        if (i == 2) canvas.line(place(next), place(next + Vec{0.24, -0.09}));
        at = next;
    }
}

/// Ripples that run on from cell to cell.
void draw_sand(CellCanvas& canvas) {
    constexpr int pieces = 4;
    for (int ripple = 0; ripple < 2; ++ripple) {
        const double row = canvas.cell.y + ripple * 0.5;
        const auto place = [&](int piece) {
            const double x = 1.0 * piece / pieces;
            return Vec{x, 0.25 + ripple * 0.5 + 0.11 * std::sin((canvas.cell.x + x) * 3.1 + row * 1.7)};
        };
        for (int piece = 0; piece < pieces; ++piece) {
            if (std::sin((canvas.cell.x + 1.0 * piece / pieces) * 1.9 + row * 8.3) < 0.55)
                canvas.line(place(piece), place(piece + 1));
        }
    }
    if (canvas.random.chance(50)) canvas.dot(canvas.anywhere());
}

}  // namespace

void draw_floor_patterns(Drawing& drawing, const Scene& scene, const FloorPlan& plan) {
    const ViewSettings& view = scene.view;
    if (view.room_floor.value_or(FloorType::flagstone) == FloorType::flagstone &&
        view.corridor_floor.value_or(FloorType::flagstone) == FloorType::flagstone)
        return;
    const Random scatter(scene.dungeon.recipe.seed, "paving");
    const Colour colour = mixed(scene.palette.grid, scene.palette.faint, 0.2);
    Strokes lines{{colour, 0.028}};
    Strokes dots{{colour, 0.08}};
    for (const Point cell : intersection(scene.area, plan.area())) {
        const FloorCell here = plan.cell(cell);
        if (here.room == FloorPlan::rock) continue;
        CellCanvas canvas{cell, here.cut, scatter.fork(cell.x, cell.y), lines, dots};
        switch (scene.level.rooms[here.room].kind == RoomKind::room
                    ? view.room_floor.value_or(FloorType::flagstone)
                    : view.corridor_floor.value_or(FloorType::flagstone)) {
        case FloorType::flagstone: break;
        case FloorType::wood: draw_planks(canvas); break;
        case FloorType::rock:
        case FloorType::mud:
        case FloorType::earth: draw_earth(canvas); break;
        case FloorType::tile: draw_tiles(canvas); break;
        case FloorType::cobble: draw_cobbles(canvas); break;
        case FloorType::marble: draw_marble(canvas); break;
        case FloorType::sand: draw_sand(canvas); break;
        }
    }
    drawing.add(std::move(lines));
    drawing.add(std::move(dots));
}

}  // namespace undercroft::top_down
