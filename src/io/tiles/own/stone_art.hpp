#pragma once

#include "io/tiles/own/tile_pixels.hpp"

namespace undercroft::own_tiles {

/// The first are plain, and the rest cracked, mossy or littered.
inline constexpr int plain_floor_variants = 4;
inline constexpr int floor_variants = 8;

Colour floor_pixel(Point pixel, int variant);
/// Coping stones round dark rock, over a face of brick wherever the wall's south side shows.
Colour wall_pixel(Point pixel, Neighbours walls);
/// A piece of wall with a crack across it.
Colour secret_door_pixel(Point pixel, Side facing);

}  // namespace undercroft::own_tiles
