#pragma once

#include "model/imported_map.hpp"

namespace undercroft {

/// Another tool's JSON. An Error gives the place of the damage, or says which kinds of JSON open.
ImportedMap read_map(const Field& file);

}  // namespace undercroft
