#include "model/floor_plan.hpp"

namespace undercroft {

FloorPlan::FloorPlan(const Level& level, Rect area, OpeningFilter is_gap) : cells_(area) {
    for (RoomId id = 0; id < std::ssize(level.rooms); ++id) add_room(level.rooms[id], id);
    if (!is_gap) return;
    for (const Opening& opening : level.openings) {
        if (opening.width() == 0 || !is_gap(opening)) continue;
        const Edge first = opening.edge(0);
        const Rect cells = united(cell_rect(first.cell), cell_rect(opening.edge(opening.width() - 1).cell));
        const auto open = first.side == Side::north ? &FloorCell::open_north : &FloorCell::open_west;
        for (const Point cell : intersection(cells, area)) cells_[cell].*open = true;
    }
}

FloorPlan::FloorPlan(const Room& room) : cells_(room.bounds().grown(1)) {
    add_room(room, 0);
}

[[gnu::flatten]] void FloorPlan::add_room(const Room& room, RoomId id) {
    for_each_part(room, [&](Rect cells, CellCut cut) {
        cells = intersection(cells, area());
        for (int y = cells.y; y < cells.bottom() && cells.w > 0; ++y) {
            FloorCell* const row = &cells_[{cells.x, y}];
            for (int x = 0; x < cells.w; ++x) {
                if (row[x].room != rock && !overlap_) overlap_ = Point{cells.x + x, y};
                row[x].room = id;
                row[x].cut = cut;
            }
        }
    });
}

RoomId FloorPlan::room_under(Rect cells) const {
    const RoomId room = room_at(cells.corner());
    for (const Point at : cells) {
        if (room_at(at) != room || cut_at(at) != CellCut::whole) return rock;
    }
    return room;
}

}  // namespace undercroft
