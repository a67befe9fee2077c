#pragma once

#include "generate/techniques/classic/dig/cell_map.hpp"
#include "generate/techniques/classic/place/place_rooms.hpp"

namespace undercroft::classic {

/// One end of a corridor: a planned room, and the id of its first part.
struct CorridorEnd {
    const PlannedRoom& planned;
    RoomId first_room = 0;
};

/// Digs from centre to centre, or to a special room's entrance, with at most two bends unless something is in the way.
/// The floors of rooms are left as they are, and each wall that the line passes through is noted.
void dig(CellMap& map, const CorridorEnd& from, const CorridorEnd& to, Random random);

/// Fills in dead ends, and thins corridors that run side by side to one. A threshold always stays.
void tidy_corridors(CellMap& map, int first_corridor);

}  // namespace undercroft::classic
