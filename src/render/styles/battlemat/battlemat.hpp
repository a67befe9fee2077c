#pragma once

#include "render/scene/world_scene.hpp"
#include "render/scene/scene.hpp"

namespace undercroft::battlemat {

/// A dark page, with notes and the legend on parchment.
Palette palette();

/// A level seen from above, in colour.
void draw(Drawing& drawing, const Scene& scene, Legend& legend);

/// A world of regions, from the side or from above, in colour.
void draw_world(Drawing& drawing, const regions::WorldScene& world, const Scene& scene, Legend& legend);

/// Pale letters on a soft shadow, which read on any floor.
void draw_pale_text(Drawing& drawing, Text text);

}  // namespace undercroft::battlemat
