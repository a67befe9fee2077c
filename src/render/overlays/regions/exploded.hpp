#pragma once

#include "render/overlays/regions/stack.hpp"
#include "render/scene/scene.hpp"

namespace undercroft::regions {

/// Grows the page and, with marks, draws the stack above the map.
void draw_exploded(Drawing& drawing, const Scene& scene, const RegionOverlaps& overlap, bool marks);

/// The layers' names beside their plates, and the pin.
void draw_exploded_text(Drawing& drawing, const Scene& scene, const RegionOverlaps& overlap, const RegionView& view);

}  // namespace undercroft::regions
