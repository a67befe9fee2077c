#include "render/styles/side/side.hpp"

namespace undercroft::side {
namespace {

using namespace regions;

using Polygon = std::vector<Vec>;

/// Each unbroken run of rooms in view, with the thickness of its walls.
std::vector<Polygon> storey_blocks(const WorldScene& world) {
    std::vector<Polygon> blocks;
    for (int y = world.slots.y; y < world.slots.bottom(); ++y) {
        for (int x = world.slots.x; x < world.slots.right(); ++x) {
            if (!world.is_built({x, y})) continue;
            const int first = x;
            while (x + 1 < world.slots.right() && world.is_built({x + 1, y})) ++x;
            const Rect cells = world.lattice.cells_of({first, y, x - first + 1, 1});
            const Vec low{cells.x - outer_wall, cells.y - outer_wall / 2};
            const Vec high{cells.right() + outer_wall, cells.bottom() + outer_wall * 1.3};
            blocks.push_back({low, {high.x, low.y}, high, {low.x, high.y}});
        }
    }
    return blocks;
}

/// The piece between a corner and a curve that bulges away from it.
Polygon fillet(Vec corner, Vec from, Vec to) {
    constexpr int pieces = 8;
    const Vec control = (from + to) * 0.5 + ((from + to) * 0.5 - corner) * 0.22;
    Polygon corners{corner};
    for (int i = 0; i <= pieces; ++i) {
        const double t = 1.0 * i / pieces;
        corners.push_back(from * ((1 - t) * (1 - t)) + control * (2 * t * (1 - t)) + to * (t * t));
    }
    return corners;
}

/// What floats has no steps under it, and has a raked stern in the west and a prow in the east.
void add_hull_curves(std::vector<Polygon>& pieces, const Canvas& canvas, const WorldScene& world) {
    const Lattice& lattice = world.lattice;
    const Colour wood = rgb(world.setting().wall);
    for (const int outward : {-1, 1}) {
        // The outer bottom corner of each storey's last room on this side.
        std::vector<Vec> corners;
        std::optional<double> deck;
        for (int y = 0; y < lattice.floors; ++y) {
            Point slot{outward < 0 ? 0 : lattice.columns - 1, y};
            while (lattice.slots().contains(slot) && !world.is_built(slot)) slot.x -= outward;
            if (!world.is_built(slot)) continue;
            const Rect cells = world.cells(slot);
            const Vec corner{outward < 0 ? cells.x - outer_wall : cells.right() + outer_wall,
                             cells.bottom() + outer_wall * 1.3};
            if (corners.empty() || (corner.x - corners.front().x) * outward > 0) {
                corners.clear();
                deck = cells.y - outer_wall / 2;
            }
            if (!corners.empty() && corners.back().x == corner.x) corners.pop_back();
            corners.push_back(corner);
        }
        if (!deck) return;
        for (size_t i = 1; i < corners.size(); ++i)
            pieces.push_back(fillet({corners[i].x - outward, corners[i - 1].y - 1}, corners[i - 1], corners[i]));
        const Vec head{corners[0].x, *deck};
        const double reach =
            std::min(world.setting().margin * (outward < 0 ? 0.25 : 0.5), (corners[0].y - head.y) * 0.6);
        const Vec tip = head + Vec{outward * reach, 0};
        if (outward > 0)
            canvas.line(head + Vec{0, 1.5}, tip + Vec{reach * 0.75, -reach * 0.5}, {darker(wood, 0.25), 0.6});
        pieces.push_back(fillet(head - Vec{outward * 1.0, 0}, tip, corners[0]));
    }
}

/// The joints of the stones, or the seams of the planks, in the outer walls.
void draw_joints(const Canvas& canvas, const WorldScene& world) {
    const bool masonry = world.setting().fabric == WallMaterial::masonry;
    const Pen pen{darker(rgb(world.setting().wall), 0.4), 0.06};
    for (const Point slot : world.slots) {
        if (!world.is_built(slot)) continue;
        const Rect cells = world.cells(slot);
        for (const Side side : {Side::west, Side::east}) {
            if (world.is_built(slot + step(side))) continue;
            const double x = side == Side::west ? cells.x - outer_wall : cells.right() - half_wall;
            for (int course = 0; course < cells.h * 3 / 2; ++course) {
                const double y = cells.y + course * 1.0 * cells.h / (cells.h * 3 >> 1);
                canvas.line({x, y}, {x + outer_wall + half_wall, y}, pen);
                if (masonry && course % 2 == 0) canvas.line({x + 0.55, y}, {x + 0.55, y + 0.66}, pen);
            }
        }
        if (!masonry) continue;
        const double top = world.is_built(slot + step(Side::north)) ? cells.y : cells.y - outer_wall / 2;
        for (int x = cells.x + 1; x < cells.right(); x += 2)
            canvas.line({x + 0.3, top + 0.1}, {x + 0.3, cells.y + slab}, pen);
        if (world.is_built(slot + step(Side::south))) continue;
        for (int x = cells.x; x < cells.right(); x += 2)
            canvas.line({x + 0.3, 1.0 * cells.bottom()}, {x + 0.3, cells.bottom() + outer_wall * 1.3}, pen);
    }
}

/// Level lines across a convex piece.
void draw_hull_seams(const Canvas& canvas, const Polygon& piece, Pen pen) {
    const auto [highest, lowest] = std::ranges::minmax(piece, {}, &Vec::y);
    for (int y = static_cast<int>(highest.y) + 1; y < lowest.y; ++y) {
        std::vector<double> crossings;
        for (size_t i = 0; i < piece.size(); ++i) {
            const Vec a = piece[i];
            const Vec b = piece[(i + 1) % piece.size()];
            if ((a.y < y) != (b.y < y)) crossings.push_back(a.x + (b.x - a.x) * (y - a.y) / (b.y - a.y));
        }
        if (!crossings.empty())
            canvas.line({std::ranges::min(crossings), 1.0 * y}, {std::ranges::max(crossings), 1.0 * y}, pen);
    }
}

}  // namespace

void draw_outer_walls(Drawing& drawing, const WorldScene& world) {
    const Canvas canvas = building_frame(drawing).as(MarkRole::wall);
    const Colour wall = rgb(world.setting().wall);
    std::vector<Polygon> pieces = storey_blocks(world);
    const size_t blocks = pieces.size();
    if (world.setting().footing == GroundKind::water) add_hull_curves(pieces, canvas, world);
    // Outlines first, so that the fills leave only the one round the whole.
    for (const Polygon& piece : pieces) canvas.polygon(piece, std::nullopt, Pen{world.scene.palette.ink, 0.24});
    for (const Polygon& piece : pieces) canvas.polygon(piece, wall);
    if (!world.shows(0.2)) return;
    const Canvas joints = canvas.as(MarkRole::joint);
    for (size_t i = blocks; i < pieces.size(); ++i) draw_hull_seams(joints, pieces[i], {darker(wall, 0.4), 0.07});
    draw_joints(joints, world);
}

}  // namespace undercroft::side
