#pragma once

#include "model/room_template.hpp"

namespace undercroft {

/// A room of a map as a template, with its shape, objects, terrain and notes, and a name that suits it. Keys, the
/// entrance, stairs and stocked monsters, traps and treasure belong to the map, and are left out.
/// Each of its doors becomes the nearest place where a template can have one. With none, it gets one in each wall.
/// Throws an Error if it is too large.
RoomTemplate capture_room(const Level& level, RoomId id);

}  // namespace undercroft
