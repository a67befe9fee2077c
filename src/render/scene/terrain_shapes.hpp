#pragma once

#include <set>
#include <vector>

#include "analysis/level_geometry.hpp"
#include "geometry/polygons.hpp"
#include "geometry/rings.hpp"
#include "model/terrain_plan.hpp"

namespace undercroft {

/// All of one kind of terrain.
struct TerrainShape {
    TerrainKind kind = TerrainKind::water;
    /// Right up to the walls, on the true floor. Holes wind the other way, and parts may meet edge to edge.
    Polygons area;
    /// Where it meets other floor, and not where it meets a wall. The terrain lies on their right.
    std::vector<Polyline> edges;
};

/// A bridge, a flight of steps or a dais.
struct BuiltTerrain {
    TerrainKind kind = TerrainKind::bridge;
    Rect cells;
    /// The way that steps rise, or that a bridge runs.
    Side facing = Side::north;
};

/// A level's terrain as it is drawn. A shape depends on the cells near it alone, so that it holds still.
struct TerrainShapes {
    /// The area, as far as it has terrain, and a few cells more.
    TerrainPlan cells;
    /// Bottom first: ledge, rubble, steps, ice, water, deep water, lava and chasm. Water also lies under deep water,
    /// and under a dais that stands in it. Steps, and a ledge outside a cave, have straight edges.
    std::vector<TerrainShape> shapes;
    /// They lie over the shapes.
    std::vector<BuiltTerrain> built;

    bool empty() const { return shapes.empty() && built.empty(); }
};

/// Within an area of the geometry's. From afar they are the cells themselves, and have no edges.
TerrainShapes terrain_shapes_of(const LevelGeometry& geometry, Rect area, double pixels_per_cell);

/// A lock's terrain is left out, since the lock has its own line.
std::set<TerrainKind> terrain_kinds_for_legend(const Level& level);

/// A dais's lower step is 0, and its upper step 1.
Ring dais_step(Rect cells, int step);

}  // namespace undercroft
