#pragma once

#include "generate/room_origins.hpp"

// A pin made in the window also keeps what was stocked in the room, since hand edits may name or rely on that.
namespace undercroft::sandbox::edit_tool {

Recipe with_pin_and_stock_toggled(Recipe recipe, const RoomOrigins& origins, RoomRef room);
Recipe without_pins_and_their_stock(Recipe recipe, const RoomOrigins& origins);

}  // namespace undercroft::sandbox::edit_tool
