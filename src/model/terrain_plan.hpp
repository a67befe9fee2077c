#pragma once

#include "geometry/sparse_grid.hpp"
#include "model/floor_plan.hpp"

namespace undercroft {

struct TerrainCell {
    /// Never a bridge.
    std::optional<TerrainKind> kind;
    bool bridged = false;
    /// It is how a lock looks.
    bool is_lock = false;
    std::optional<Side> facing;

    bool operator==(const TerrainCell&) const = default;

    /// Whether nothing may stand here, although a bridge or a key may get one across.
    bool is_hazard() const { return kind && is_impassable(*kind); }

    bool is_passable() const { return !is_hazard() || bridged || is_lock; }
};

/// A level's terrain cell by cell.
class TerrainPlan {
public:
    /// It covers just the terrain, and so costs nothing on a level without any.
    explicit TerrainPlan(const Level& level);
    /// For a part of the level, or for cells that are to be changed.
    TerrainPlan(const Level& level, Rect area);

    Rect area() const { return cells_.area(); }
    /// Bare floor beyond the area.
    TerrainCell at(Point cell) const { return cells_.at(cell); }
    TerrainCell& operator[](Point cell) { return cells_[cell]; }

    /// Replaces the level's terrain, all of which the area must cover. That of locks stays as it is.
    void store_in(Level& level) const;

private:
    SparseGrid<TerrainCell> cells_;
};

Rect terrain_bounds(const Level& level);

/// The terrain that lies on this floor. What is left depends on no other cell, not even in its order.
std::vector<TerrainPatch> terrain_on(const Level& level, const FloorPlan& floor);

}  // namespace undercroft
