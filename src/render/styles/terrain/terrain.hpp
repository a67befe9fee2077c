#pragma once

#include "render/scene/landscape.hpp"

namespace undercroft::terrain {

/// Open country in a sea, with its woods, peaks and buildings drawn upright as on an old map.
void draw(Drawing& drawing, const regions::Landscape& land, Legend& legend);

}  // namespace undercroft::terrain
