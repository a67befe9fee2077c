#pragma once

#include "geometry/sparse_grid.hpp"
#include "model/level.hpp"
#include "model/room_cells.hpp"

namespace undercroft {

/// The most cells that the floor of one level may span.
inline constexpr int64_t largest_level_cells = 64'000'000;

struct FloorCell {
    RoomId room = -1;
    CellCut cut = CellCut::whole;
    bool open_north = false;
    bool open_west = false;
};

/// Chooses the openings that leave a gap in their wall. Null chooses none.
using OpeningFilter = bool (*)(const Opening&);
inline bool every_opening(const Opening&) {
    return true;
}

/// How many whole cells of floor lie within an area.
int64_t floor_cells_in(const Level& level, Rect area);

/// A level cell by cell: who owns each, and which edges are open.
class FloorPlan {
public:
    static constexpr RoomId rock = -1;

    /// Its area is the floor's bounds and one cell more.
    explicit FloorPlan(const Level& level, OpeningFilter is_gap = every_opening)
        : FloorPlan(level, level.floor_bounds().grown(1), is_gap) {}
    /// A part of the level, which costs little even on a huge map.
    FloorPlan(const Level& level, Rect area, OpeningFilter is_gap = every_opening);
    /// One room alone, as room 0.
    explicit FloorPlan(const Room& room);

    Rect area() const { return cells_.area(); }
    /// Rock beyond the area.
    FloorCell cell(Point at) const { return cells_.at(at); }
    RoomId room_at(Point at) const { return cell(at).room; }
    CellCut cut_at(Point at) const { return cell(at).cut; }
    /// The room that has all these cells whole, or rock.
    RoomId room_under(Rect cells) const;

    /// The room whose floor runs along this edge, or rock.
    RoomId room_along(Edge edge) const {
        const FloorCell here = cell(edge.cell);
        return touches(here.cut, edge.side) ? here.room : rock;
    }

    RoomId room_beyond(Edge edge) const { return room_along(edge.flipped()); }

    bool has_opening(Edge edge) const {
        if (edge.side == Side::south || edge.side == Side::east) edge = edge.flipped();
        return edge.side == Side::north ? cell(edge.cell).open_north : cell(edge.cell).open_west;
    }

    /// The first cell that two rooms, or one room twice, laid claim to.
    std::optional<Point> overlap() const { return overlap_; }

    /// Changes the plan, not the level, and closes these cells' north and west edges.
    void fill(Rect cells, RoomId room, CellCut cut = CellCut::whole) { cells_.fill(cells, {room, cut}); }

private:
    void add_room(const Room& room, RoomId id);

    SparseGrid<FloorCell> cells_;
    std::optional<Point> overlap_;
};

}  // namespace undercroft
