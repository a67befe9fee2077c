#pragma once

#include "generate/techniques/classic/place/place_rooms.hpp"

namespace undercroft::classic {

/// The pins of each level that can be kept. Each of the others adds a note that says why not.
std::vector<std::vector<RoomPin>> fitting_pins(const Recipe& recipe, const ClassicSettings& settings,
                                               std::vector<Note>& notes);

/// Rooms that include every pin. A pin is forced only where the level would otherwise lack that room, so pinning a
/// room does not disturb the map that it was pinned on.
std::vector<PlannedRoom> place_rooms_around_pins(PlacementInputs inputs, Random random);

}  // namespace undercroft::classic
