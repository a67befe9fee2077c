#include <algorithm>
#include <cmath>
#include <utility>

#include "geometry/vec.hpp"
#include "render/marks/bounding_box.hpp"
#include "render/scene/floor_clip.hpp"
#include "render/styles/isometric/wall_face.hpp"

namespace undercroft::isometric {
namespace {

/// A wall of some height hides what lies that far to the north and to the west of it.
double clear_height_at(const OutlineIndex& outlines, Vec foot, double full) {
    constexpr double nearest = 0.03;
    double height = full;
    outlines.for_each_part_on_floor({foot - Vec{nearest, nearest}, foot - Vec{full, full}},
                                    [&](Segment part, RoomId) { height = std::min(height, foot.x - part.from.x); });
    return std::min(full, std::max(height, low_wall_height));
}

}  // namespace

void add_curved_wall(std::vector<StandingShape>& shapes, const Scene& scene, const LevelGeometry& geometry,
                     const WallLine& wall) {
    const Room& room = scene.level.rooms[*wall.outline_of];
    const FaceColours faces = stone_colours(scene);
    const double full = scene.view.wall_height / 100.0;
    const Vec run = wall.to - wall.from;
    // The jog beside a door would stand alone as a blot.
    if (run.length() < 0.1 && (run.x == 0 || run.y == 0)) return;
    const Vec onward = unit_vector(run);
    const Vec front = onward.turned() * (onward.turned().dot({1, 1}) < 0 ? -1 : 1);
    const Colour colour = mixed(faces.south, faces.east, std::clamp(0.5 + 0.5 * (front.x - front.y), 0.0, 1.0));
    const Pen top{scene.palette.ink,
                  std::max(faces.pen.width, half_thickness(scene) * (scene.style.outlines_only ? 0.9 : 1.8))};
    const int pieces = static_cast<int>(std::ceil(run.length() / 1.5));
    for (int i = 0; i < pieces; ++i) {
        const Vec from = wall.from + run * (1.0 * i / pieces);
        const Vec to = wall.from + run * ((i + 1.0) / pieces);
        const double first = clear_height_at(geometry.outlines(), from, full);
        const double second = clear_height_at(geometry.outlines(), to, full);
        const BoundingBox box = box_of(Segment{from, to});
        StandingShape shape{box.low, box.high, std::max(first, second), true};
        const Canvas canvas(shape.picture);
        // The face stands before the wall's middle line, and laps its neighbours so that no seam shows.
        const double sunk = -half_thickness(scene);
        const Vec lap = onward * std::min(0.06, 0.7 / scene.pixels_per_cell);
        canvas.polygon(
            {raised(from - lap, sunk), raised(to + lap, sunk), raised(to + lap, second), raised(from - lap, first)},
            colour);
        if (scene.pixels_per_cell >= 7 && std::min(first, second) > low_wall_height) {
            const double start = from.dot(onward);
            draw_face_pattern({canvas, from - onward * start, onward}, scene, scene.walls_of(room),
                              {start, to.dot(onward)}, std::min(first, second));
        }
        if (room.is_cave()) canvas.line(raised(from, sunk), raised(from, first), {scene.palette.faint, 0.03});
        canvas.line(raised(from, sunk), raised(to, sunk), faces.pen);
        canvas.line(raised(from, first), raised(to, second), top);
        shapes.push_back(std::move(shape));
    }
}

}  // namespace undercroft::isometric
