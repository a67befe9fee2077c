#pragma once

#include "render/overlays/regions/overlap.hpp"

namespace undercroft::sandbox::regions_tool {

/// A layer's outline and pattern on a scrap of paper.
void layer_swatch(const regions::RegionOverlaps::LayerLook& layer);

}  // namespace undercroft::sandbox::regions_tool
