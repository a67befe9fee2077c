#pragma once

#include "render/scene/scene.hpp"
#include "render/scene/terrain_shapes.hpp"

namespace undercroft::battlemat {

/// The stones of rubble, and then steps, daises and bridges.
void draw_terrain_props(Drawing& drawing, const Scene& scene, const FloorPlan& plan, const TerrainShapes& terrain);

/// Terrain of a kind that is not built, within a ring in the canvas's frame.
void draw_terrain_patch(const Canvas& canvas, TerrainKind kind, const Ring& ring);

/// For the legend, within 1 of the origin.
void draw_terrain_sample(const Canvas& canvas, TerrainKind kind);

}  // namespace undercroft::battlemat
