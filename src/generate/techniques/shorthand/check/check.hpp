#pragma once

#include "analysis/check.hpp"

namespace undercroft::shorthand {

/// Every label is its piece of the text and, unless `connect` is strict, every level is one piece.
void check_each_level(const Dungeon& dungeon, Faults& faults);
/// That and, unless `connect` is strict, that every room can be reached.
void check_dungeon(const Dungeon& dungeon, const Links& links, Faults& faults);

}  // namespace undercroft::shorthand
