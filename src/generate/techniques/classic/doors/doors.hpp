#pragma once

#include "base/random.hpp"
#include "generate/techniques/classic/doors/entrances.hpp"
#include "generate/techniques/classic/settings/settings.hpp"

namespace undercroft::classic {

/// Changes only the kinds of openings. Raising the share adds doors and takes none away.
void place_doors(Level& level, const std::vector<EntranceKind>& entrances, const ClassicSettings& settings,
                 Random random);

}  // namespace undercroft::classic
