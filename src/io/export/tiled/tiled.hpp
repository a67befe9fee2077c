#pragma once

#include "io/export/format/format.hpp"

namespace undercroft::tiled {

/// A level to a Tiled map of whole tiles, in the designer's tileset or in ours.
Format tmx_format();
/// The same as JSON. With no tileset, its tiles are cut from the map's own picture, and walls lie between them.
Format tmj_format();

}  // namespace undercroft::tiled
