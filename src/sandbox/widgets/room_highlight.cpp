#include "sandbox/widgets/room_highlight.hpp"

#include <algorithm>

#include "sandbox/state/trapezoids.hpp"

namespace undercroft::sandbox {

void FloorHighlight::add(const Room& room, int64_t most_cells) {
    const Polygons pieces = room.outline.empty() ? floor_polygons(room) : trapezoids_of(room.outline);
    const auto earlier = static_cast<int>(floor.corners.size());
    floor.corners.insert(floor.corners.end(), pieces.corners.begin(), pieces.corners.end());
    for (const int end : pieces.ends) floor.ends.push_back(earlier + end);
    bounds = united(bounds, room.bounds());
    if (room.bounds().empty() || room.bounds().area() > most_cells) return;
    const std::vector<WallLine> around = walls_around(room);
    walls.insert(walls.end(), around.begin(), around.end());
}

void FloorHighlight::draw(const PageView& page_view, Colour colour) const {
    page_view.fill(Shape{floor, colour.faded(0.25)});
    for (const WallLine& wall : walls)
        draw_line(page_view.to_screen(wall.from), page_view.to_screen(wall.to), colour, px(2.5));
}

void RoomHighlight::draw(const PageView& page_view, const Dungeon& dungeon, int level,
                         const std::vector<RoomRef>& rooms, Colour colour) {
    constexpr int64_t most_cells = 500'000;
    std::vector<RoomId> here;
    for (const RoomRef ref : rooms) {
        if (ref.level == level) here.push_back(ref.room);
    }
    if (here.empty()) return;
    if (level_ != dungeon.levels[level].level || rooms_ != here) {
        level_ = dungeon.levels[level].level;
        rooms_ = here;
        floor_ = {};
        // Those that follow their cells are taken as one.
        Room square;
        for (const RoomId id : here) {
            const Room& room = level_->rooms[id];
            if (room.outline.empty()) {
                square.rects.append(room.rects);
                for (const HalfCell& half : room.halves) square.halves.push_back(half);
            } else {
                floor_.add(room, most_cells);
            }
        }
        floor_.add(square, most_cells);
    }
    floor_.draw(page_view, colour);
    // A room too small to see gets a ring.
    const Rect bounds = floor_.bounds;
    if (std::max(bounds.w, bounds.h) * page_view.pixels_per_cell() < px(10))
        outline_circle(page_view.to_screen(centre_of(bounds)), px(12), colour, px(2.5));
}

}  // namespace undercroft::sandbox
