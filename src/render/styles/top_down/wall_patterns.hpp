#pragma once

#include "render/scene/scene.hpp"
#include "render/styles/top_down/wall_faces.hpp"

namespace undercroft::top_down {

/// Bricks, blocks, logs, earth or ice behind the faces.
void draw_wall_pattern(Drawing& drawing, const Scene& scene, const FloorPlan& plan, const WallFaces& faces);

}  // namespace undercroft::top_down
