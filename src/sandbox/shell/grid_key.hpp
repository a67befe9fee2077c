#pragma once

#include "sandbox/state/cell_texels.hpp"

namespace undercroft::sandbox {

/// What the live grid's colours mean, along the top of this part of the window. `heat` adds the heat map's scale.
void grid_key(Rect over, const RoomColours* heat, const std::vector<TerrainKind>& terrain,
              const std::vector<GridMark>& signs);

}  // namespace undercroft::sandbox
