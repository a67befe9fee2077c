#pragma once

#include "analysis/level_geometry.hpp"
#include "render/scene/scene.hpp"

namespace undercroft::top_down {

/// Water, lava, chasms and the rest as a pen draws them, over the floor and its grid.
void draw_terrain_marks(Drawing& drawing, const Scene& scene, const LevelGeometry& geometry);

/// A sample of each kind on the level. The scene must outlive the legend.
void add_terrain_to_legend(const Scene& scene, Legend& legend);

}  // namespace undercroft::top_down
