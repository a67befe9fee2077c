#pragma once

#include <vector>

#include "generate/techniques/imported/map_scale.hpp"

namespace undercroft::imported {

/// All that stands on the floor or is written by it, and the start and the goal. What lies in rock is noted.
void add_contents(Dungeon& dungeon, Level& level, const ImportedMap& map, MapScale scale);

/// Braziers along the walls of every cave that is a room, each beyond the light of the last.
void light_caves(Level& level, const std::vector<Stairs>& stairs);

}  // namespace undercroft::imported
