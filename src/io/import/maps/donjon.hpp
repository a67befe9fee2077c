#pragma once

#include "model/imported_map.hpp"

namespace undercroft {

/// The JSON that donjon's dungeon generators export. An Error gives the place of any damage.
ImportedMap read_donjon(const Field& file);

}  // namespace undercroft
