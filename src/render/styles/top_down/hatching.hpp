#pragma once

#include "analysis/level_geometry.hpp"
#include "render/scene/scene.hpp"

namespace undercroft::top_down {

/// Clusters of strokes in the rock along the walls, or what else the wall style puts there. They run under the floor,
/// which is drawn over them.
void draw_hatching(Drawing& drawing, const Scene& scene, const LevelGeometry& geometry,
                   const std::vector<WallLine>& walls);

}  // namespace undercroft::top_down
