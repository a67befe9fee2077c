#pragma once

#include "render/scene/scene.hpp"

namespace undercroft {

/// Every view parameter, without its `view.` prefix.
const std::vector<Param>& view_params();

/// One level as a finished page.
Drawing draw_level(const Dungeon& dungeon, int level, const Values& view, const VisibleArea& visible = {});

/// The page that draw_level would fill, without the work of filling it.
Rect page_of(const Dungeon& dungeon, int level, const Values& view);

}  // namespace undercroft
