#pragma once

#include "drawing/regions/landscape.hpp"
#include "drawing/scene.hpp"

namespace undercroft::battlemat {

/// A level seen from above, in colour.
void draw(Drawing& drawing, const Scene& scene, Legend& legend);

/// A world of regions, from the side or from above, in colour.
void draw_world(Drawing& drawing, const regions::Landscape& land, const Scene& scene, Legend& legend);

}  // namespace undercroft::battlemat
