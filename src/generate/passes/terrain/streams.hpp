#pragma once

#include <stop_token>

#include "generate/common/terrain_site.hpp"

namespace undercroft::terrain {

/// Shallow water that wells from one wall, winds through rooms and open doors, and drains away at a distant one.
void lay_stream(TerrainSite& site, Random random, const std::stop_token& stop);

}  // namespace undercroft::terrain
