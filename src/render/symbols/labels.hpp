#pragma once

#include "model/terrain_plan.hpp"
#include "render/scene/scene.hpp"

namespace undercroft {

/// Whether its marks would swallow a label: it is dark or stony, or a shore or the edge of a ledge runs through it.
bool is_busy(const TerrainPlan& terrain, const Room& room, Point cell);

/// Writes each room's label where it fits best, clear of stairs and features.
void draw_labels(Drawing& drawing, const Scene& scene);

}  // namespace undercroft
