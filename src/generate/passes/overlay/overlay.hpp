#pragma once

#include "generate/common/technique.hpp"

namespace undercroft::overlay {

/// Lays themes, patches and drawn regions over any other technique's map, and furnishes its rooms. No wall moves.
GenerationPass pass();

}  // namespace undercroft::overlay
