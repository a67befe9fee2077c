#pragma once

#include "generate/techniques/regions/layout.hpp"

namespace undercroft::regions {

/// Up to this many staircases of two to four storeys. Laid after the themes, they close no loop.
void lay_staircases(Layout& layout, const RegionRules& world, int layer, int count, Random random);

/// Adds links, and then short staircases, until the ways span the themes.
void complete_tree(Layout& layout, const RegionRules& world, Random random);

/// Locks only steps that nothing goes round.
void choose_locks(Layout& layout, const RegionRules& world, int chance, const Random& random);

/// Further ways between themes that no lock parts.
void close_loops(Layout& layout, const RegionRules& world, int chance, Random random);

}  // namespace undercroft::regions
