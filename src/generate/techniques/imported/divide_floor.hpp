#pragma once

#include "generate/techniques/imported/map_scale.hpp"

namespace undercroft::imported {

/// The map's rooms, in their order, then its corridors, and the openings between them. Every room is still square.
Level divide_floor(const ImportedMap& map, MapScale scale);

}  // namespace undercroft::imported
