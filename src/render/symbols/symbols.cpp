#include "render/symbols/symbols.hpp"

#include <algorithm>
#include <functional>

#include "render/marks/bounding_box.hpp"
#include "render/symbols/door_signs.hpp"
#include "render/symbols/monochrome.hpp"
#include "render/symbols/passing_signs.hpp"

namespace undercroft::symbols {
namespace {

constexpr double finest_symbol = 1.5;

bool has_number_beside(const Opening& opening) {
    return opening.key && opening.barrier != Barrier::door;
}

template <class Test>
void draw_openings(Drawing& drawing, const Scene& scene, const Test& is_wanted) {
    const double wall = wall_width(scene);
    for (const Opening& opening : scene.level.openings) {
        if (opening.kind == OpeningKind::open || !is_wanted(opening) || !scene.is_visible(opening)) continue;
        const Canvas canvas = frame_of(drawing, scene.level, opening);
        const double half = opening.width() / 2.0;
        if (opening.added && scene.view.repairs)
            canvas.box({-half + wall, -0.45}, {half - wall, 0.45}, scene.palette.repair);
        draw_opening(canvas, scene.palette, opening, half, wall);
    }
}

/// Where a curved wall cuts into a small object's cell, the way that it moves to stand clear.
Vec shift_off_walls(const Room& room, const Feature& feature) {
    constexpr double clearance = 0.5;
    constexpr double farthest = 0.35;
    Vec shift;
    if (feature.size != Point{1, 1} || feature.offset != Point{}) return shift;
    const BoundingBox near = box_of(feature.rect());
    for_each_side(room.outline, [&](Segment side) {
        if (side.from == side.to || !box_of(side).meets(near)) return;
        const Vec run = side.to - side.from;
        const double lack = clearance - side.distance_to(near.middle() + shift);
        if (lack > 0) shift = shift + run.turned() * (lack / run.length());
    });
    return shift * (farthest / std::max(farthest, shift.length()));
}

void draw_all_stairs(Drawing& drawing, const Scene& scene) {
    for (const StairsEnd& end : stairs_on(scene.dungeon, scene.level_index)) {
        if (!end.here.rect().overlaps(scene.area)) continue;
        Palette palette = scene.palette;
        if (end.stairs->added && scene.view.repairs) palette.floor = palette.repair;
        draw_stairs(frame_of(drawing, scene.level, end), palette, *end.stairs, end.direction, end.here.size / 2.0);
    }
}

}  // namespace

Canvas frame_of(Drawing& drawing, const Level& level, const Opening& opening) {
    const Edge edge = opening.edge(0);
    const bool flipped = opening.barred_side && !level.rooms[*opening.barred_side].holds(edge.flipped().cell);
    return Canvas(drawing, vec(opening.from + opening.to) * 0.5,
                  across_when_facing(flipped ? opposite(edge.side) : edge.side), MarkRole::door);
}

Canvas frame_of(Drawing& drawing, const Level& level, const StairsEnd& end) {
    const Vec centre = centre_of(end.here.rect());
    const Room& room = level.rooms[end.here.room.room];
    const auto is_floor = [&](Side side) { return room.holds(end.here.at + step(side)); };
    // At the end of a passage they lead on the way that it runs, and elsewhere away from the middle of the room.
    if (end.here.size == 1 && std::ranges::count_if(all_sides, is_floor) == 1)
        return Canvas(drawing, centre, across_when_facing(opposite(*std::ranges::find_if(all_sides, is_floor))),
                      MarkRole::stairs);
    const bool south = centre.y > centre_of(room.largest_rect()).y;
    return Canvas(drawing, centre, across_when_facing(south ? Side::south : Side::north), MarkRole::stairs);
}

Side facing_of(const Feature& feature) {
    return feature.facing.value_or(feature.size.y > feature.size.x ? Side::west : Side::north);
}

Canvas frame_of(Drawing& drawing, const Feature& feature) {
    return Canvas(drawing, feature.centre(), across_when_facing(facing_of(feature)));
}

Vec half_size_of(const Feature& feature) {
    return vec(is_north_south(facing_of(feature)) ? feature.size : Point{feature.size.y, feature.size.x}) * 0.5;
}

void draw_symbols(Drawing& drawing, const Scene& scene) {
    if (scene.viewpoint.isometric || scene.pixels_per_cell < finest_symbol) return;
    const size_t first = drawing.marks.size();
    draw_openings(drawing, scene, std::not_fn(has_number_beside));
    draw_all_stairs(drawing, scene);
    const DoorSigns signs(scene);
    for (const Feature& feature : scene.level.features) {
        if (!feature.rect().overlaps(scene.area) || !is_drawn(scene, feature)) continue;
        const Vec middle =
            feature.centre() + shift_off_walls(scene.level.rooms[feature.room], feature) + signs.shift_of(feature);
        draw_feature(Canvas(drawing, middle, across_when_facing(facing_of(feature))), scene.palette, feature,
                     half_size_of(feature));
    }
    // Furniture would hide the number that ties a gate to its switch.
    draw_openings(drawing, scene, has_number_beside);
    MonochromeFilter::for_symbols(scene).tone(drawing, first);
    draw_passing_signs(drawing, scene);
}

}  // namespace undercroft::symbols
