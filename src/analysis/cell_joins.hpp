#pragma once

#include <optional>
#include <span>
#include <vector>

#include "analysis/tile_grid.hpp"
#include "model/floor_plan.hpp"
#include "model/terrain_plan.hpp"

namespace undercroft {

/// Which cells of a level are joined, and so which lines between cells need tiles of their own.
class CellJoins {
public:
    /// `cells` is as for `tile_grid_of`. The level must outlive it.
    CellJoins(const Level& level, std::span<const StairsEnd> stairs, Rect cells);

    const FloorPlan& plan() const { return plan_; }
    /// The cell with nothing on it but terrain.
    GridTile ground_at(Point cell) const;
    /// Whether floor goes on across the edge, be it through a door or a grate.
    bool is_joined(Edge edge) const { return has(edge, joined_north); }
    /// Whether it is part of an opening that has tiles of its own.
    bool is_door(Edge edge) const { return has(edge, door_north); }
    /// The side of an opening whose cells can hold its tiles, since they lie between two walls.
    std::optional<Side> side_for(size_t opening) const { return door_sides_[opening]; }

    TileLayout layout(const TileGridSettings& settings) const;

private:
    /// Each edge's bit for the west follows that for the north.
    enum Flag : uint8_t {
        joined_north = 1,
        joined_west = 2,
        door_north = 4,
        door_west = 8,
        floor = 16,
        walkable = 32,
        holds_door = 64,
        keep_clear = 128
    };

    bool has(Edge edge, Flag north) const {
        if (edge.side == Side::south || edge.side == Side::east) edge = edge.flipped();
        return (flags_.at(edge.cell) & (edge.side == Side::north ? north : north << 1)) != 0;
    }

    void mark(Rect cells, Flag flag);
    void join_cells();
    std::optional<Side> claim_side(const Opening& opening);
    bool can_hold_door(Rect cells, Side behind) const;

    const Level& level_;
    FloorPlan plan_;
    TerrainPlan terrain_;
    Grid<uint8_t> flags_;
    std::vector<std::optional<Side>> door_sides_;
};

/// Whether it is more than a place where two floors meet.
bool has_own_tiles(const Opening& opening);
/// The cells along it, to its south or its east.
Rect cells_after(const Opening& opening);

}  // namespace undercroft
