#pragma once

#include "generate/techniques/regions/layout/layout.hpp"

namespace undercroft::regions {

/// Up to this many staircases of two to four storeys. Laid after the themes, they close no loop.
void lay_staircases(RegionLayout& layout, const RegionRules& rules, int layer, int count, Random random);

/// Adds links, and then short staircases, until the connectors span the themes.
void complete_tree(RegionLayout& layout, const RegionRules& rules, Random random);

/// Locks only steps that nothing goes round.
void choose_locks(RegionLayout& layout, const RegionRules& rules, int chance, const Random& random);

/// Further connectors between themes that no lock parts.
void close_loops(RegionLayout& layout, const RegionRules& rules, int chance, Random random);

}  // namespace undercroft::regions
