#pragma once

#include "generate/room_origins.hpp"
#include "generate/techniques/classic/pins/pins.hpp"

namespace undercroft {

/// On a map with edits, the pin holds the room as it was before them, so that they go on fitting.
Recipe with_pin_toggled(Recipe recipe, const RoomOrigins& origins, RoomRef ref);
std::vector<RoomRef> pinned_rooms(const RoomOrigins& origins);

}  // namespace undercroft
