#pragma once

#include "model/imported_map.hpp"

namespace undercroft {

/// The JSON that Watabou's One Page Dungeon exports. An Error gives the place of any damage.
ImportedMap read_watabou(const Field& file);

}  // namespace undercroft
