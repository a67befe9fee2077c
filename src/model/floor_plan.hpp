#pragma once

#include "geometry/grid.hpp"
#include "model/level.hpp"

namespace undercroft {

/// The most cells that the floor of one level may span.
inline constexpr int64_t largest_level_cells = 64'000'000;

struct FloorCell {
    RoomId room = -1;
    CellCut cut = CellCut::whole;
    bool open_north = false;
    bool open_west = false;
};

/// A level cell by cell: who owns each, and which edges are open.
class FloorPlan {
public:
    static constexpr RoomId rock = -1;

    explicit FloorPlan(const Level& level);

    /// The floor's bounds and one cell more.
    Rect area() const { return cells_.area(); }
    FloorCell cell(Point at) const { return cells_.at(at); }
    RoomId room_at(Point at) const { return cell(at).room; }

    /// The room whose floor runs along this edge, or rock.
    RoomId room_along(Edge edge) const {
        const FloorCell here = cell(edge.cell);
        return touches(here.cut, edge.side) ? here.room : rock;
    }

    bool has_opening(Edge edge) const {
        if (edge.side == Side::south || edge.side == Side::east) edge = edge.flipped();
        return edge.side == Side::north ? cell(edge.cell).open_north : cell(edge.cell).open_west;
    }

    /// The first cell that two rooms, or one room twice, laid claim to.
    std::optional<Point> overlap() const { return overlap_; }

private:
    void claim(Point at, RoomId room, CellCut cut);

    Grid<FloorCell> cells_;
    std::optional<Point> overlap_;
};

/// Covers these cells, which must be distinct, with few rectangles.
std::vector<Rect> as_rects(std::vector<Point> cells);

}  // namespace undercroft
