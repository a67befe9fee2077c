#pragma once

#include "generate/techniques/classic/carve/carve_rooms.hpp"

namespace undercroft::classic {

/// The flight that arrives in the first room: from the landing above, or else from the surface, at the entrance.
Stairs place_way_in(LevelInProgress& state, const std::optional<Landing>& above, Random random);

/// In the ordinary room furthest from the first.
Landing place_way_down(LevelInProgress& state, Random random);

}  // namespace undercroft::classic
