#include "model/floor_plan.hpp"

namespace undercroft {

int64_t floor_cells_in(const Level& level, Rect area) {
    int64_t count = 0;
    for (const Room& room : level.rooms) {
        for (const Rect rect : room.rects) count += intersection(rect, area).area();
    }
    return count;
}

FloorPlan::FloorPlan(const Level& level, Rect area, OpeningFilter is_gap)
    : cells_(area, [&] { return floor_cells_in(level, area); }) {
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

FloorPlan::FloorPlan(const Room& room) : cells_(room.bounds().grown(1), [&] { return room.area_in_cells(); }) {
    add_room(room, 0);
}

[[gnu::flatten]] void FloorPlan::add_room(const Room& room, RoomId id) {
    for_each_part(room, [&](Rect cells, CellCut cut) {
        cells_.change_each(cells, [&](Point at, FloorCell& cell) {
            if (cell.room != rock && !overlap_) overlap_ = at;
            cell.room = id;
            cell.cut = cut;
        });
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
