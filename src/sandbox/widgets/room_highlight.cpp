#include "sandbox/widgets/room_highlight.hpp"

#include "render/marks/room_shape.hpp"

namespace undercroft::sandbox {

std::vector<WallLine> outline_of(const Room& room, int64_t most_cells) {
    if (room.bounds().area() > most_cells) return {};
    return walls_around(room);
}

void draw_room(const PageView& page_view, const Room& room, const std::vector<WallLine>& outline, Colour colour) {
    page_view.fill(shape_of(room, colour.faded(0.25)));
    for (const WallLine& wall : outline)
        draw_line(page_view.to_screen(wall.from), page_view.to_screen(wall.to), colour, px(2.5));
}

void RoomHighlight::draw(const PageView& page_view, const Dungeon& dungeon, int level,
                         const std::vector<RoomRef>& rooms, Colour colour) {
    std::vector<RoomId> here;
    for (const RoomRef ref : rooms) {
        if (ref.level == level) here.push_back(ref.room);
    }
    if (here.empty()) return;
    if (level_ != dungeon.levels[level].level || rooms_ != here) {
        level_ = dungeon.levels[level].level;
        rooms_ = here;
        floor_ = {};
        for (const RoomId id : here) {
            const Room& room = level_->rooms[id];
            floor_.rects.insert(floor_.rects.end(), room.rects.begin(), room.rects.end());
            floor_.halves.insert(floor_.halves.end(), room.halves.begin(), room.halves.end());
        }
        outline_ = outline_of(floor_, 500'000);
    }

    draw_room(page_view, floor_, outline_, colour);

    // A room too small to see gets a ring.
    const Rect bounds = floor_.bounds();
    if (std::max(bounds.w, bounds.h) * page_view.pixels_per_cell() < px(10))
        outline_circle(page_view.to_screen(centre_of(bounds)), px(12), colour, px(2.5));
}

}  // namespace undercroft::sandbox
