#pragma once

#include "render/scene/scene.hpp"

namespace undercroft::top_down {

/// A plan in line art: heavy walls in hatched rock, white floors on blue, or bare lines.
void draw(Drawing& drawing, const Scene& scene, Legend& legend);

}  // namespace undercroft::top_down
