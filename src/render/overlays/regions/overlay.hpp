#pragma once

#include "render/scene/scene.hpp"

namespace undercroft {

Overlay regions_overlay();
Overlay region_lettering_overlay();

/// What lies above the marks, on clear paper: the regions' names, the heat maps' figures and the exploded view's pin.
Drawing draw_region_lettering(const Dungeon& dungeon, int level, const Values& view, const VisibleArea& visible);

}  // namespace undercroft
