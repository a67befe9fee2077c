#pragma once

#include "generate/common/technique.hpp"
#include "generate/edits/apply.hpp"

namespace undercroft::stocking {

/// Gives rooms their purposes and contents. It runs before hand edits, so that those can change what it put in.
GenerationPass pass();

/// Runs after hand edits: clears furniture from new doors, and says again what opens what and what is rumoured.
GenerationPass tidying_pass();

/// Follows the choices about rooms made by hand, each as soon as its room is there.
edits::AfterEachEdit new_room_stocker(const Recipe& recipe);

}  // namespace undercroft::stocking
