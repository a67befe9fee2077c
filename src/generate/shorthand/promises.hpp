#pragma once

#include "dungeon/check.hpp"

namespace undercroft::shorthand {

/// Every label is its piece of the text and, unless `connect` is strict, every level is one piece and reachable.
void check_promises(const Dungeon& dungeon, const Links& links, Faults& faults);

/// A note for each level that has rooms which nobody can get to.
std::vector<Note> unreachable_rooms(const Dungeon& dungeon);

}  // namespace undercroft::shorthand
