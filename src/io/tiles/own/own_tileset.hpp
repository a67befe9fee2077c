#pragma once

#include "io/tiles/tileset.hpp"
#include "render/paint/picture.hpp"

namespace undercroft::tiles {

/// The tileset that a map gets when it names none. Its ids are the same for every map and every release.
const Tileset& own_tileset();
/// Its picture, with each tile's border drawn out by a pixel.
Picture paint_own_tileset();

}  // namespace undercroft::tiles
