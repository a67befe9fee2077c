#pragma once

#include "generate/techniques/classic/place/place_rooms.hpp"

namespace undercroft::classic {

/// Puts the rooms in the order of their numbers: an ordinary room by the stairs from above, or else by a side of the
/// map, then each near the last or, `scatter` times in a hundred, far from it.
void order_rooms(std::vector<PlannedRoom>& rooms, const PlacementInputs& inputs, Random side, Random random,
                 std::vector<Note>& notes);

}  // namespace undercroft::classic
