#pragma once

#include "generate/techniques/classic/carve/carve_rooms.hpp"
#include "generate/techniques/classic/doors/entrances.hpp"

namespace undercroft::classic {

/// Changes only the kinds of openings. Raising the share adds doors and takes none away.
void place_doors(LevelInProgress& state, const std::vector<EntranceKind>& entrances, Random random);

}  // namespace undercroft::classic
