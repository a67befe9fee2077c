#pragma once

#include "render/scene/scene.hpp"

namespace undercroft {

/// Only some styles are ever isometric, and never a side view or the exploded picture, which have their own angle.
Viewpoint viewpoint_of(const Level& level, const Values& view);

/// The dungeon and the view must outlive it.
Scene make_scene(const Dungeon& dungeon, int level, const Values& view, const VisibleArea& visible);

}  // namespace undercroft
