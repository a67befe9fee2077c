#pragma once

#include "io/tiles/own/tile_pixels.hpp"
#include "model/terrain.hpp"

namespace undercroft::own_tiles {

/// See-through beyond its shore. Variants differ only away from the tile's sides. Steps and bridges have a direction,
/// and are drawn as objects are.
Colour terrain_pixel(TerrainKind kind, Point pixel, Neighbours same, int variant);

}  // namespace undercroft::own_tiles
