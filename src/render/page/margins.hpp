#pragma once

#include "render/scene/scene.hpp"

namespace undercroft {

/// Adds the title, legend, scale and compass, and grows the page by whole cells to hold them.
void draw_margins(Drawing& drawing, const Scene& scene, const Legend& legend);

/// Lays a legend out in rows from a corner, and returns its height. `unit` is about the height of its text.
double draw_legend(Drawing& drawing, const Legend& legend, Colour ink, Vec corner, double width, double unit);

}  // namespace undercroft
