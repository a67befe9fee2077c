#pragma once

#include "render/scene/scene.hpp"

namespace undercroft {

/// Lettering grows with the map, so that it reads the same when the whole page is in view.
inline double lettering_unit(Rect map) {
    return std::max({0.45, map.w / 52.0, map.h / 48.0});
}

/// Only a page with margins may grow: a bare picture keeps to its grid.
inline bool has_margins(const ViewSettings& view) {
    return view.title || view.scale || view.compass || view.legend;
}

/// Adds the title, legend, scale and compass, and grows the page by whole cells to hold them.
void draw_margins(Drawing& drawing, const Scene& scene, const Legend& legend);

/// Lays a legend out in rows from a corner, and returns its height. `unit` is about the height of its text.
double draw_legend(Drawing& drawing, const Legend& legend, Colour ink, Vec corner, double width, double unit);

}  // namespace undercroft
