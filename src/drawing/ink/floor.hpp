#pragma once

#include "drawing/scene.hpp"
#include "dungeon/walls.hpp"

namespace undercroft::ink {

/// The floor and what lies flat on it: shadows, paving, the grid and debris.
void draw_floor(Drawing& drawing, const Scene& scene, const FloorPlan& plan, const std::vector<Wall>& walls);

}  // namespace undercroft::ink
