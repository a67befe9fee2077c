#pragma once

#include "drawing/regions/stack.hpp"
#include "drawing/scene.hpp"

namespace undercroft::regions {

/// Grows the page and, with marks, draws the stack above the map.
void draw_exploded(Drawing& drawing, const Scene& scene, const Overlap& overlap, bool marks);

/// The layers' names beside their plates, and the pin.
void letter_exploded(Drawing& drawing, const Scene& scene, const Overlap& overlap, const RegionView& view);

}  // namespace undercroft::regions
