#pragma once

#include "io/export/pdf/pdf_page.hpp"
#include "model/dungeon.hpp"
#include "render/page/print.hpp"

namespace undercroft {

/// How finely a placement's textures are painted.
double pixels_per_cell_in(const PrintSettings& print, const MapPlacement& placement);

/// What a placement shows of a dungeon, by the view in its recipe.
Drawing drawing_for(const Dungeon& dungeon, const MapPlacement& placement);

}  // namespace undercroft
