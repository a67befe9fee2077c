#pragma once

#include "render/scene/scene.hpp"

namespace undercroft::top_down {

/// Bricks, blocks, logs, earth or ice behind the faces, each of which has the rock on its right.
void draw_wall_pattern(Drawing& drawing, const Scene& scene, const std::vector<Segment>& faces);

}  // namespace undercroft::top_down
