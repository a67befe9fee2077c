#include "render/overlays/regions/room_marker.hpp"

#include <numbers>
#include "render/marks/clipping.hpp"
#include "render/marks/room_shape.hpp"
#include "render/overlays/regions/marks.hpp"

namespace undercroft::regions {

bool is_open_country(const Level& level) {
    return level.lattice && level.view == Projection::plan;
}

RoomMarker::RoomMarker(const Scene& scene)
    : area_(scene.area), world_(is_open_country(scene.level) ? world_scene_of(scene) : std::nullopt) {
    if (world_) borders_.emplace(*world_);
}

Ring RoomMarker::land_of(const Room& room) const {
    return borders_->outline(world_->lattice.slot_at(room.rects[0].corner()));
}

bool RoomMarker::is_in_view(const Room& room) const {
    return room.bounds().grown(world_ ? std::max(world_->lattice.slot.x, world_->lattice.slot.y) : 0).overlaps(area_);
}

void RoomMarker::tint(Drawing& drawing, const Room& room, Colour colour) const {
    if (borders_) {
        Canvas(drawing).polygon(land_of(room), colour);
    } else {
        drawing.add(shape_of(room, colour));
    }
}

void RoomMarker::outline(const Canvas& canvas, const Room& room, Pen pen) const {
    if (borders_) {
        canvas.polygon(land_of(room), std::nullopt, pen);
    } else {
        outline_room(canvas, room, pen);
    }
}

void RoomMarker::stripe(Drawing& drawing, const Room& room, Pen pen) const {
    if (!borders_) {
        for (const Rect& rect : room.rects)
            draw_pattern(Canvas(drawing), FillPattern::rising, vec(rect.corner()) + Vec{0.1, 0.1},
                         far_corner(rect) - Vec{0.1, 0.1}, pen, 1);
        return;
    }
    const Rect around = room.bounds().grown(std::max(world_->lattice.slot.x, world_->lattice.slot.y) / 2);
    const double half = pen.width / std::numbers::sqrt2;
    const double top = around.y;
    const double foot = around.bottom();
    std::vector<Ring> stripes;
    for (int sum = around.x + around.y; sum < around.right() + around.bottom(); ++sum)
        stripes.push_back(
            {{sum - top - half, top}, {sum - top + half, top}, {sum - foot + half, foot}, {sum - foot - half, foot}});
    drawing.add(Shape{undercroft::overlap_of(stripes, {land_of(room)}, around), pen.colour});
}

}  // namespace undercroft::regions
