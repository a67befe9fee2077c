#pragma once

#include "drawing/regions/stack.hpp"
#include "drawing/scene.hpp"

namespace undercroft::regions {

/// Grows the page and draws the stack above the map. Without marks, only the blank plates and their layers' names.
void draw_exploded(Drawing& drawing, const Scene& scene, const Overlap& overlap, const RegionView& view, bool marks);

}  // namespace undercroft::regions
