#pragma once

#include "analysis/check.hpp"

namespace undercroft {

/// The same faults as check() finds. `sound` is an earlier dungeon that had none, and the levels and places that the
/// two share are not looked at again.
Faults recheck(const Dungeon& dungeon, const Dungeon& sound);

}  // namespace undercroft
