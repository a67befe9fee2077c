#pragma once

#include "render/scene/scene.hpp"

namespace undercroft {

/// The dungeon and the view must outlive it.
Scene make_scene(const Dungeon& dungeon, int level, const Values& view, const VisibleArea& visible);

}  // namespace undercroft
