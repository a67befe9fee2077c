#pragma once

#include "drawing/scene.hpp"

namespace undercroft::ink {

/// Pen and ink: heavy walls in hatched rock.
void draw(Drawing& drawing, const Scene& scene, Legend& legend);

}  // namespace undercroft::ink
