#include "render/styles/top_down/floor.hpp"

#include <algorithm>
#include <map>
#include <numbers>

#include "base/random.hpp"
#include "geometry/vec.hpp"
#include "render/marks/room_shape.hpp"
#include "render/scene/floor_clip.hpp"
#include "render/scene/world_scene.hpp"
#include "render/styles/top_down/floor_patterns.hpp"
#include "render/styles/top_down/terrain_marks.hpp"

namespace undercroft::top_down {
namespace {

Colour floor_colour(const Scene& scene, const Room& room) {
    if (room.added && scene.view.repairs) return scene.palette.repair;
    if (scene.level.indoors) return indoor_floor_colour(scene, room);
    return room.kind == RoomKind::room || room.is_cave() ? scene.palette.floor : scene.palette.corridor;
}

/// Two floors that meet on no pixel's edge would let a hairline of the hatching through.
void hide_seams(Drawing& drawing, const Scene& scene, const LevelGeometry& geometry) {
    if (geometry.outlines().empty()) return;
    for (const WallGap& gap : geometry.gaps()) {
        if (gap.opening->kind != OpeningKind::open || !gap.opening->other) continue;
        Canvas(drawing).line(gap.from, gap.to,
                             {floor_colour(scene, scene.level.rooms[gap.opening->room]),
                              std::clamp(2.5 / scene.pixels_per_cell, 0.08, 0.24)});
    }
}

/// The light comes from the north-west.
void draw_shadows(Drawing& drawing, const Scene& scene, const LevelGeometry& geometry,
                  const std::vector<WallLine>& walls) {
    const FloorPlan& plan = geometry.plan();
    const FloorClip floor(geometry);
    const Colour colour = mixed(scene.palette.shade, scene.palette.ink, 0.04);
    std::map<RoomId, Shape> curved;
    const double depth = scene.view.shadow / 100.0 + scene.view.wall_weight / 200.0;
    for (const WallLine& wall : walls) {
        const Vec from = wall.from;
        const Vec to = wall.to;
        if (wall.outline_of) {
            const Vec inward = towards_floor(wall);
            if (inward.x + inward.y <= 0) continue;
            const auto [first, second] = (to - from).turned().dot(inward) > 0 ? Segment{from, to} : Segment{to, from};
            // A ray from a corner itself might miss the floor.
            const auto cast = [&](Vec place) { return floor.reach(place + inward * 0.02, place + Vec{depth, depth}); };
            curved.try_emplace(*wall.outline_of, Shape{{}, colour})
                .first->second.add({first, second, cast(second), cast(first)});
            continue;
        }
        if (!wall.floor_after || (wall.diagonal() && to.x > from.x)) continue;
        Shape shadow{{}, colour};
        if (wall.diagonal()) {
            const double reach = std::min(1.0, depth * std::numbers::sqrt2);
            shadow.add({from, from + Vec{0, reach}, to + Vec{reach, 0}, to});
        } else {
            // Past the wall's end the shadow carries on round the corner, if there is floor to take it.

            const Vec run = from.y == to.y ? Vec{1, 0} : Vec{0, 1};
            const bool spills = floor.holds(to + Vec{depth, depth}) && plan.cut_at(cell_at(to)) == CellCut::whole;
            shadow.add_box(from, to + Vec{run.y, run.x} * depth + run * (spills ? depth : 0));
        }
        drawing.add(std::move(shadow));
    }
    for (auto& [room, shadow] : curved) drawing.add(std::move(shadow));
}

Pen grid_pen(const Scene& scene) {
    // Over a pattern the squares need a firmer line to be counted.
    const bool paved = scene.view.room_floor.value_or(FloorType::flagstone) != FloorType::flagstone ||
                       scene.view.corridor_floor.value_or(FloorType::flagstone) != FloorType::flagstone;
    return paved ? Pen{mixed(scene.palette.grid, scene.palette.faint, 0.35), 0.04} : Pen{scene.palette.grid, 0.035};
}

void draw_pebble(const Canvas& canvas, Random& random, Pen pen) {
    std::array<Vec, 8> outline;
    const double radius = random.real(0.07, 0.15);
    for (size_t i = 0; i + 1 < outline.size(); ++i) {
        const Vec out = heading(full_turn * static_cast<double>(i) / 7) * (radius * random.real(0.85, 1.15));
        outline[i] = {out.x * 1.3, out.y};
    }
    outline.back() = outline.front();
    canvas.polyline(outline, pen);
}

void draw_crack(const Canvas& canvas, Random& random, Pen pen) {
    std::array<Vec, 5> points;
    for (size_t i = 0; i < points.size(); ++i)
        points[i] = {0.17 * static_cast<double>(i) - 0.34, random.real(-0.09, 0.09)};
    canvas.polyline(points, pen);
    canvas.line(points[2], points[2] + Vec{0.13, 0.19}, pen);
}

/// Debris gathers along walls, which also keeps it clear of the labels.
void draw_debris(Drawing& drawing, const Scene& scene, const LevelGeometry& geometry) {
    const FloorPlan& plan = geometry.plan();
    const Random scatter(scene.dungeon.recipe.seed, "debris");
    const Pen pen{scene.palette.faint, 0.04};
    for (const Point cell : intersection(scene.area, plan.area())) {
        const FloorCell here = plan.cell(cell);
        if (here.room == FloorPlan::rock || here.cut != CellCut::whole) continue;
        Random random = scatter.fork(cell.x, cell.y);
        if (random.below(400) >= scene.view.debris) continue;
        if (std::ranges::all_of(all_sides,
                                [&](Side side) { return plan.room_at(cell + step(side)) != FloorPlan::rock; }))
            continue;
        const Vec at = vec(cell) + Vec{random.real(0.35, 0.65), random.real(0.35, 0.65)};
        if (geometry.outlines().is_crossed(cell) && !FloorClip(geometry).holds_disc(at, 0.35)) continue;
        const Canvas canvas(drawing, at, heading(random.real(0, full_turn)));
        if (random.chance(25)) {
            draw_crack(canvas, random, pen);
            continue;
        }
        draw_pebble(canvas, random, pen);
        if (random.chance(40)) draw_pebble(canvas.at({0.1, 0.26}, {0.35, 0.35}), random, {pen.colour, 2 * pen.width});
    }
}

}  // namespace

void draw_floor(Drawing& drawing, const Scene& scene, const LevelGeometry& geometry,
                const std::vector<WallLine>& walls) {
    const size_t first = drawing.marks.size();
    geometry.for_each_floor([&](const Room& room, Polygons floor) {
        drawing.add(Shape{std::move(floor), floor_colour(scene, room), MarkRole::floor});
    });
    hide_seams(drawing, scene, geometry);
    const bool clean = scene.style.monochrome.has_value();
    if (!clean && scene.view.shadow > 0 && scene.pixels_per_cell >= 2) draw_shadows(drawing, scene, geometry, walls);
    if (scene.pixels_per_cell >= 6) draw_floor_patterns(drawing, scene, geometry);
    if (scene.view.grid && scene.pixels_per_cell >= 3) drawing.add(Strokes{grid_pen(scene), geometry.grid_lines()});
    if (!clean && scene.view.debris > 0 && scene.pixels_per_cell >= 5) draw_debris(drawing, scene, geometry);
    draw_terrain_marks(drawing, scene, geometry);
    drawing.set_role(first, MarkRole::floor);
}

}  // namespace undercroft::top_down
