#include "sandbox/widgets/room_highlight.hpp"

#include "render/marks/room_shape.hpp"

namespace undercroft::sandbox {
namespace {

/// Tracing an outline visits every cell within its bounds, on the interface's thread.
constexpr int64_t most_cells_outlined = 500'000;

}  // namespace

void RoomHighlight::draw(const PageView& page_view, const Dungeon& dungeon, int level, const std::vector<RoomRef>& rooms,
                     Colour colour) {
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
        outline_.clear();
        if (floor_.bounds().area() <= most_cells_outlined) {
            const FloorPlan plan(Level{.rooms = {floor_}});
            outline_ = walls_of(plan, plan.area());
        }
    }

    ImDrawList& list = *ImGui::GetWindowDrawList();
    page_view.fill(shape_of(floor_, colour.faded(0.25)));
    for (const Wall& wall : outline_)
        list.AddLine(page_view.to_screen(vec(wall.from)), page_view.to_screen(vec(wall.to)), packed(colour), px(2.5));

    // A room too small to see gets a ring.
    const Rect bounds = floor_.bounds();
    if (std::max(bounds.w, bounds.h) * page_view.camera.viewport().pixels_per_cell < px(10))
        list.AddCircle(page_view.to_screen(centre_of(bounds)), px(12), packed(colour), 0, px(2.5));
}

}  // namespace undercroft::sandbox
