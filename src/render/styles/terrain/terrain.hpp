#pragma once

#include "render/scene/world_scene.hpp"

namespace undercroft::terrain {

/// Open country in a sea, with its woods, peaks and buildings drawn upright as on an old map.
void draw(Drawing& drawing, const WorldScene& world, Legend& legend);

}  // namespace undercroft::terrain
