#pragma once

#include "io/export/format/format.hpp"

namespace undercroft::tabletop {

/// A level to a Tiled map, with its tileset image beside it.
Format tiled_format();

}  // namespace undercroft::tabletop
