#pragma once

#include "analysis/link_cells.hpp"
#include "model/floor_plan.hpp"

namespace undercroft::curves {

/// One level while its rooms change shape. It knows which cells a room may take, and which it must keep.
class RoomReshaper {
public:
    RoomReshaper(Level& level, const std::vector<Landing>& landings);

    Level& level() const { return level_; }
    RoomId room_at(Point cell) const { return plan_.room_at(cell); }
    std::span<const LinkCells> links_of(RoomId id) const { return links_[id]; }
    /// The cells of its stairs and features, as they were at first.
    std::span<const Rect> contents_of(RoomId id) const { return contents_[id]; }

    void fix(RoomId id) { fixed_[id] = true; }
    bool is_fixed(RoomId id) const { return fixed_[id]; }

    /// Its own floor, or rock that leaves a cell of rock before any other floor, and that no opening gives on to.
    bool may_take(RoomId id, Point cell) const;

    /// Gives a room the cells that hold 1, whole. The grid must cover its old floor.
    void set_cells(RoomId id, const Grid<uint8_t>& cells);

private:
    Level& level_;
    FloorPlan plan_;
    ListsByRoom<LinkCells> links_;
    ListsByRoom<Rect> contents_;
    std::vector<bool> fixed_;
};

}  // namespace undercroft::curves
