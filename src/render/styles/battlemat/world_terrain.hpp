#pragma once

#include "analysis/level_geometry.hpp"
#include "render/scene/world_scene.hpp"

namespace undercroft::battlemat {

/// Over open country, whose land is the geometry's floor.
void draw_land_terrain(Drawing& drawing, const Scene& scene, const LevelGeometry& geometry);

/// Over the flat colours of a side view: water darkens below its surface, and lava glows.
void deepen_side_terrain(Drawing& drawing, const WorldScene& world);

}  // namespace undercroft::battlemat
