#pragma once

#include "generate/common/terrain_site.hpp"

namespace undercroft::terrain {

/// A keyword of the regions, and what it brings to each room that has it.
struct KeywordTerrain {
    std::string keyword;
    TerrainKind kind = TerrainKind::water;
};

void lay_keyword_terrain(TerrainSite& site, std::span<const KeywordTerrain> keywords, Random random);

/// A fall of rock against a wall, in this percentage of the rooms.
void lay_rubble(TerrainSite& site, int percent, const Random& random);

}  // namespace undercroft::terrain
