#pragma once

#include "analysis/check.hpp"

namespace undercroft::shorthand {

/// Every label is its piece of the text and, unless `connect` is strict, every level is one piece and reachable.
void check_dungeon(const Dungeon& dungeon, const Links& links, Faults& faults);

}  // namespace undercroft::shorthand
