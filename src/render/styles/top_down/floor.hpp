#pragma once

#include "analysis/level_geometry.hpp"
#include "render/scene/scene.hpp"

namespace undercroft::top_down {

/// The floor and what lies flat on it: shadows, paving, the grid, debris and terrain.
void draw_floor(Drawing& drawing, const Scene& scene, const LevelGeometry& geometry,
                const std::vector<WallLine>& walls);

}  // namespace undercroft::top_down
