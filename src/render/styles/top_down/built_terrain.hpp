#pragma once

#include "render/marks/canvas.hpp"
#include "render/marks/palette.hpp"
#include "render/scene/terrain_shapes.hpp"

namespace undercroft::top_down {

/// Steps, daises and bridges. Treads and planks are drawn only if `detailed`.
void draw_built_terrain(const Canvas& canvas, const Palette& palette, const LevelGeometry& geometry,
                        const TerrainShapes& terrain, Rect area, bool detailed);

}  // namespace undercroft::top_down
