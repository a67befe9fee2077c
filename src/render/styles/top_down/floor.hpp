#pragma once

#include "analysis/walls.hpp"
#include "render/scene/scene.hpp"

namespace undercroft::top_down {

/// The floor and what lies flat on it: shadows, paving, the grid and debris.
void draw_floor(Drawing& drawing, const Scene& scene, const FloorPlan& plan, const std::vector<Wall>& walls);

}  // namespace undercroft::top_down
