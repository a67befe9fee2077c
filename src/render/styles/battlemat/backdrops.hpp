#pragma once

#include "render/scene/world_scene.hpp"

namespace undercroft::battlemat {

/// What a side view stands in: sky and hills over earth or sea. The stronger the torchlight, the later the evening.
void draw_evening(Drawing& drawing, const WorldScene& world);

/// What open country lies in, paling to shallows at its coasts.
void draw_ocean(Drawing& drawing, const WorldScene& world);

}  // namespace undercroft::battlemat
