#pragma once

#include "analysis/level_geometry.hpp"
#include "render/scene/scene.hpp"

namespace undercroft::indoors {

/// All that lies outside the rooms of a world indoors, as seen from above: the ground, sea or space, the hull or
/// terrace that they stand in, and their outer walls. It keeps off the floors, so it may go under them or over them.
void draw_exterior(Drawing& drawing, const Scene& scene, const LevelGeometry& geometry);

void add_tints_to_legend(const Scene& scene, Legend& legend);

}  // namespace undercroft::indoors
