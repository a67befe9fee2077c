#pragma once

#include "render/styles/terrain/borders.hpp"

namespace undercroft::terrain {

/// The level's floods, streams and chasms. They take no notice of frontiers, which are not drawn where the walls are.
void draw_land_terrain(Drawing& drawing, const WorldScene& world, const CountryBorders& borders, Colour water);

}  // namespace undercroft::terrain
