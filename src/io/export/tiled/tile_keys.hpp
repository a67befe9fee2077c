#pragma once

#include <cstdint>

#include "analysis/level_geometry.hpp"
#include "geometry/grid.hpp"
#include "model/terrain_plan.hpp"

namespace undercroft::tiled {

bool is_walled(const FloorPlan& plan, Edge edge);

/// 1 for each cell that a curved wall or the edge of some terrain comes near. No two of them look alike.
Grid<uint8_t> unique_cells_of(const Level& level, Rect area);

/// The same for cells that look the same: by the floor in the nine cells around each, the walls among those, what
/// they are made of, and the cell's terrain.
uint64_t surroundings_of(const FloorPlan& plan, const Level& level, const TerrainCell& terrain, Point cell);

}  // namespace undercroft::tiled
