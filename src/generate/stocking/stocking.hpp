#pragma once

#include "generate/technique.hpp"

namespace undercroft::stocking {

/// Gives rooms their purposes and contents. It runs before hand edits, so that those can change what it put in.
Pass pass();

/// Runs after hand edits: clears furniture from new doors, and follows choices about rooms drawn or moved by hand.
Pass tidying_pass();

}  // namespace undercroft::stocking
