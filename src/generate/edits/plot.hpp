#pragma once

#include "generate/edits/edit.hpp"
#include "model/floor_plan.hpp"

namespace undercroft::edits {

inline constexpr RoomId rock = FloorPlan::rock;

/// The floor of a part of a level, cell by cell. Unlike a FloorPlan it costs little on a huge map, and can be changed.
class Plot {
public:
    Plot(const Level& level, Rect area);

    Rect area() const { return cells_.area(); }
    /// Rock beyond the area.
    RoomId room_at(Point at) const { return cells_.at(at).room; }
    CellCut cut_at(Point at) const { return cells_.at(at).cut; }
    RoomId room_along(Edge edge) const { return touches(cut_at(edge.cell), edge.side) ? room_at(edge.cell) : rock; }
    RoomId room_beyond(Edge edge) const { return room_along(edge.flipped()); }
    /// The room that has all these cells whole, or rock.
    RoomId room_under(Rect cells) const;

    void fill(Rect cells, RoomId room, CellCut cut = CellCut::whole) { cells_.fill(cells, {room, cut}); }

private:
    Grid<FloorCell> cells_;
};

std::optional<RoomId> room_at(const Level& level, Point cell);
std::optional<RoomId> room_bounded_by(const Level& level, Rect bounds);

/// The opening over an edge, if there is one.
const Opening* opening_on(const Level& level, Edge edge);
/// The cells of the topmost thing of this sort on a cell.
std::optional<Rect> thing_at(const Dungeon& dungeon, int level, Thing thing, Point cell);
/// Null if there is none.
const Feature* topmost_object(const Level& level, Point cell);

}  // namespace undercroft::edits
