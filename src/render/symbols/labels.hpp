#pragma once

#include "render/scene/scene.hpp"

namespace undercroft {

/// Writes each room's label where it fits best, clear of stairs and features.
void draw_labels(Drawing& drawing, const Scene& scene);

}  // namespace undercroft
