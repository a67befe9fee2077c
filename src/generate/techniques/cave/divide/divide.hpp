#pragma once

#include "generate/techniques/cave/hollow/hollow.hpp"

namespace undercroft::cave {

/// Cuts straight across each passage, from rock to rock. The pieces that hold a chamber's centre are the rooms, in the
/// chambers' order, and the others are corridors. Stray hollows are filled in.
Level divide_into_rooms(const CaveNetwork& network, const CaveFloor& floor);

}  // namespace undercroft::cave
