#pragma once

#include "analysis/walls.hpp"
#include "render/scene/scene.hpp"

namespace undercroft::top_down {

/// Clusters of strokes in the rock along the walls, or what else the wall style puts there. They run under the floor,
/// which is drawn over them.
void draw_hatching(Drawing& drawing, const Scene& scene, const FloorPlan& plan, const std::vector<Wall>& walls);

}  // namespace undercroft::top_down
