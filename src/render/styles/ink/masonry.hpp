#pragma once

#include "render/scene/scene.hpp"

namespace undercroft::ink {

/// Bricks, blocks, logs, earth or ice behind the faces, each of which has the rock on its right.
void draw_masonry(Drawing& drawing, const Scene& scene, const std::vector<Segment>& faces);

}  // namespace undercroft::ink
