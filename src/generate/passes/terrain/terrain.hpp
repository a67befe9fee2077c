#pragma once

#include "generate/common/technique.hpp"

namespace undercroft::terrain {

/// Lays water, lava, chasms, rubble and ledges on any technique's floor. No wall moves, and every room can be crossed.
GenerationPass pass();

}  // namespace undercroft::terrain
