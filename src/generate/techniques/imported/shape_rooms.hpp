#pragma once

#include "generate/techniques/imported/map_scale.hpp"

namespace undercroft::imported {

/// Gives each round room and polygon its guide, and takes away the cells outside that. An opening, stairs or a mark
/// that the new wall would leave behind is reached by a neck.
void shape_rooms(Level& level, const ImportedMap& map, MapScale scale);

}  // namespace undercroft::imported
