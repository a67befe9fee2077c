#pragma once

#include "analysis/level_geometry.hpp"
#include "render/scene/scene.hpp"

namespace undercroft::top_down {

/// What the floors are made of, faintly enough to write over. Flagstones are the grid's own squares, and need nothing.
void draw_floor_patterns(Drawing& drawing, const Scene& scene, const LevelGeometry& geometry);

}  // namespace undercroft::top_down
