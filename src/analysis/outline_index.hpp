#pragma once

#include "model/floor_plan.hpp"

namespace undercroft {

/// Towards the floor of a half cell, from its middle.
constexpr Vec floor_side_of(CellCut cut) {
    return {touches(cut, Side::east) ? 1.0 : -1, touches(cut, Side::south) ? 1.0 : -1};
}

/// A side of a room's outline, with the floor on its right.
struct OutlineSide : Segment {
    RoomId room = 0;
};

/// The outlines of a level's rooms, filed by the cells that they cross. It is empty, and free, where there are none.
class OutlineIndex {
public:
    /// Of the rooms that come near an area. The level and the plan must outlive it.
    OutlineIndex(const Level& level, const FloorPlan& plan, Rect area);

    bool empty() const { return cells_.area().empty(); }

    /// All but the stretches that run along whole sides of cells.
    const std::vector<OutlineSide>& curved_sides() const { return sides_; }

    bool is_crossed(Point cell) const { return cells_.at(cell).first != none; }

    /// Calls `visit(side)` with each curved side that may cross the cell.
    template <class Visit>
    void for_each_side_in(Point cell, const Visit& visit) const {
        for (int entry = cells_.at(cell).first; entry != none; entry = entries_[entry].next)
            visit(sides_[entries_[entry].side]);
    }

    /// The room whose true floor holds a place, or rock.
    RoomId room_at(Vec place) const;

    /// The room whose true floor ends or goes on squarely at this edge. Rock for the rest of a room with an outline.
    RoomId square_room_along(Edge edge) const {
        const RoomId room = plan_.room_along(edge);
        if (empty() || room == FloorPlan::rock || level_.rooms[room].outline.empty()) return room;
        return (cells_.at(edge.cell).square_sides >> static_cast<unsigned>(edge.side) & 1U) != 0 ? room
                                                                                                 : FloorPlan::rock;
    }

    /// Calls `visit(part, room)` with each part of a short line that lies on floor.
    template <class Visit>
    void for_each_part_on_floor(Segment line, const Visit& visit) const {
        double from = 0;
        for (const double to : cuts_in(line)) {
            const auto at = [&](double share) {
                return share == 1 ? line.to : line.from + (line.to - line.from) * share;
            };
            const RoomId room = room_at(at((from + to) / 2));
            if (to > from && room != FloorPlan::rock) visit(Segment{at(from), at(to)}, room);
            from = to;
        }
    }

private:
    static constexpr int none = -1;

    struct IndexedCell {
        int first = none;
        /// A bit for each of its sides that its room's outline runs along.
        uint8_t square_sides = 0;
    };

    struct IndexEntry {
        int side = 0;
        int next = none;
    };

    void add(OutlineSide side);
    void add_curved(OutlineSide side);
    /// Where the floor may start or stop along a line, in order, and then 1.
    std::vector<double> cuts_in(Segment line) const;

    const Level& level_;
    const FloorPlan& plan_;
    Grid<IndexedCell> cells_;
    std::vector<IndexEntry> entries_;
    std::vector<OutlineSide> sides_;
};

}  // namespace undercroft
