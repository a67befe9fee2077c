#pragma once

#include <cstdint>
#include <vector>

#include "render/scene/terrain_shapes.hpp"

namespace undercroft {

/// Rings round the cells `inside`, smooth across the floor and reaching half a cell into the rock, as far as any
/// outline does. The parts that cross the floor are added to the shape's edges.
std::vector<Ring> trace_shores(const LevelGeometry& geometry, const TerrainPlan& terrain, const Grid<uint8_t>& inside,
                               TerrainShape& shape);

}  // namespace undercroft
