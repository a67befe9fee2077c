#pragma once

#include "geometry/as_rects.hpp"
#include "geometry/grid.hpp"
#include "model/level.hpp"

namespace undercroft {

/// Calls `visit(cells, cut)` for each rectangle of a room's whole cells, and then for each half cell.
template <class Visit>
void for_each_part(const Room& room, const Visit& visit) {
    for (const Rect& rect : room.rects) visit(rect, CellCut::whole);
    for (const HalfCell& half : room.halves) visit(cell_rect(half.at), half.floor);
}

/// Every cell that has some of the room's floor, in that order.
inline std::vector<Rect> cells_of(const Room& room) {
    std::vector<Rect> parts;
    parts.reserve(room.rects.size() + room.halves.size());
    for_each_part(room, [&](Rect cells, CellCut) { parts.push_back(cells); });
    return parts;
}

/// Sets those cells, and all within a margin of them. `Cells` is a Grid or a BitGrid.
template <class Cells, class Value>
void fill_room(Cells& grid, const Room& room, Value value, int margin = 0) {
    for_each_part(room, [&](Rect cells, CellCut) { grid.fill(cells.grown(margin), value); });
}

/// Gives a room a new floor: those of some distinct cells for which `cut_at(cell)` gives a CellCut rather than nullopt.
template <class Cells, class CutAt>
void set_floor(Room& room, const Cells& cells, const CutAt& cut_at) {
    std::vector<Point> whole;
    room.halves.clear();
    for (const Point cell : cells) {
        const std::optional<CellCut> cut = cut_at(cell);
        if (cut == CellCut::whole) {
            whole.push_back(cell);
        } else if (cut) {
            room.halves.push_back({cell, *cut});
        }
    }
    room.rects = as_rects(std::move(whole));
}

}  // namespace undercroft
