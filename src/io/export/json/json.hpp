#pragma once

#include "io/export/format/format.hpp"

namespace undercroft {

/// The dungeon itself, to be opened again.
Format json_format();

}  // namespace undercroft
