#pragma once

#include "render/scene/world_scene.hpp"

namespace undercroft::battlemat {

// A world keeps the shapes of its line art. Here they gain grain, relief and light, and new surroundings.

void draw_side_view(Drawing& drawing, const WorldScene& world, Legend& legend);
void draw_terrain(Drawing& drawing, const WorldScene& world, Legend& legend);

}  // namespace undercroft::battlemat
