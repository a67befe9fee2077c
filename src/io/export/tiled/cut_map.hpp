#pragma once

#include "io/export/format/format.hpp"

namespace undercroft::tiled {

inline constexpr const char* cut_tiles_suffix = "-tiles.png";

/// For each level, a .tmj with a tile to a cell, and the picture of those tiles, cut from the map's own.
FormatPlan plan_cut_maps(const FormatRequest& request);

}  // namespace undercroft::tiled
