#pragma once

#include "io/export/format/format.hpp"

namespace undercroft::tiled {

/// A level to a Tiled map, with its tileset image beside it.
Format tiled_format();

}  // namespace undercroft::tiled
