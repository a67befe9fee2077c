#pragma once

#include "analysis/level_geometry.hpp"
#include "model/terrain_plan.hpp"
#include "render/scene/world_scene.hpp"

namespace undercroft::battlemat {

/// Over the paving: each room's tint, or deck plates in that colour.
void draw_indoor_floors(Drawing& drawing, const Scene& scene, const LevelGeometry& geometry,
                        const TerrainPlan& terrain);

/// Bulkheads, in place of courses of stone.
void draw_metal_walls(Drawing& drawing, const Scene& scene, const LevelGeometry& geometry);

}  // namespace undercroft::battlemat
