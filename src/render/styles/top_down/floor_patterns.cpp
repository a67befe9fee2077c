#include "render/styles/top_down/floor_patterns.hpp"

#include <algorithm>
#include <numbers>
#include <vector>

#include "base/random.hpp"
#include "geometry/vec.hpp"
#include "render/scene/floor_clip.hpp"

namespace undercroft::top_down {
namespace {

/// Draws within one cell, from (0,0) to (1,1), and leaves out what is not on one room's floor.
struct CellCanvas {
    Point cell;
    RoomId room;
    /// Null where the room has the whole cell.
    const OutlineIndex* outlines;
    Random random;
    Strokes& lines;
    Strokes& dots;

    void line(Vec from, Vec to) const {
        const Segment whole{vec(cell) + from, vec(cell) + to};
        if (!outlines) return lines.segments.push_back(whole);
        outlines->for_each_part_on_floor(whole, [&](Segment part, RoomId under) {
            if (under == room) lines.segments.push_back(part);
        });
    }

    void dot(Vec at) const {
        if (!outlines || outlines->room_at(vec(cell) + at) == room)
            dots.segments.push_back({vec(cell) + at, vec(cell) + at});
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
        for (int i = 0; i < corners; ++i) all[i] = heading(full_turn * i / corners);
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

/// Bare stone, with some grit and a hairline crack here and there.
void draw_bare_rock(CellCanvas& canvas) {
    if (canvas.random.chance(22)) canvas.dot(canvas.anywhere());
    if (!canvas.random.chance(9)) return;
    const Vec onward = heading(canvas.random.real(0, std::numbers::pi)) * 0.2;
    Vec at = Vec{0.5, 0.5} - onward * 2;
    for (int i = 0; i < 4; ++i) {
        const Vec next = at + onward + onward.turned() * canvas.random.real(-0.6, 0.6);
        canvas.line(at, next);
        if (i == 1) canvas.line(next, next + onward * 0.5 + onward.turned());
        at = next;
    }
}

/// Flat puddles, each open at one side, and splashes.
void draw_mud(CellCanvas& canvas) {
    canvas.dot(canvas.anywhere());
    if (!canvas.random.chance(70)) return;
    const Vec middle = Vec{0.35, 0.2} + Vec{canvas.random.real(0, 0.3), canvas.random.real(0, 0.6)};
    const double start = canvas.random.real(0, full_turn);
    const double width = canvas.random.real(0.2, 0.33);
    const auto place = [&](int piece) {
        const Vec out = heading(start + piece * 0.7);
        return middle + Vec{out.x * width, out.y * width * 0.45};
    };
    for (int piece = 0; piece < 7; ++piece) canvas.line(place(piece), place(piece + 1));
}

void draw_paving(CellCanvas canvas, FloorType floor) {
    switch (floor) {
    case FloorType::flagstone: return;
    case FloorType::wood: return draw_planks(canvas);
    case FloorType::earth: return draw_earth(canvas);
    case FloorType::tile: return draw_tiles(canvas);
    case FloorType::cobble: return draw_cobbles(canvas);
    case FloorType::marble: return draw_marble(canvas);
    case FloorType::sand: return draw_sand(canvas);
    case FloorType::rock: return draw_bare_rock(canvas);
    case FloorType::mud: return draw_mud(canvas);
    }
}

}  // namespace

void draw_floor_patterns(Drawing& drawing, const Scene& scene, const LevelGeometry& geometry) {
    const std::vector<Room>& rooms = scene.level.rooms;
    if (std::ranges::all_of(rooms, [&](const Room& room) { return scene.floor_of(room) == FloorType::flagstone; }))
        return;
    const Random scatter(scene.dungeon.recipe.seed, "paving");
    const Colour colour = mixed(scene.palette.grid, scene.palette.faint, 0.2);
    Strokes lines{{colour, 0.028}};
    Strokes dots{{colour, 0.08}};
    const FloorClip floor(geometry);
    std::vector<RoomId> present;
    for (const Point cell : intersection(scene.area, geometry.plan().area())) {
        present.assign(1, geometry.plan().room_at(cell));
        geometry.outlines().for_each_side_in(cell, [&](const OutlineSide& side) {
            if (std::ranges::find(present, side.room) == present.end()) present.push_back(side.room);
        });
        for (const RoomId room : present) {
            if (room == FloorPlan::rock) continue;
            draw_paving({cell, room, floor.is_whole(cell) ? nullptr : &geometry.outlines(),
                         scatter.fork(cell.x, cell.y), lines, dots},
                        scene.floor_of(rooms[room]));
        }
    }
    drawing.add(std::move(lines));
    drawing.add(std::move(dots));
}

}  // namespace undercroft::top_down
