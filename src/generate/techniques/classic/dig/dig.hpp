#pragma once

#include "generate/techniques/classic/dig/cell_map.hpp"
#include "generate/techniques/classic/place/place_rooms.hpp"

namespace undercroft::classic {

/// One end of a route: a plot, and the id of its first room.
struct Terminus {
    const Plot& plot;
    RoomId first_room = 0;
};

/// Digs from centre to centre, or to a special room's gate, with at most two bends unless something is in the way.
/// The floors of rooms are left as they are, and each wall that the line passes through is noted.
void dig(Ground& ground, const Terminus& from, const Terminus& to, Random random);

/// Fills in dead ends, and thins corridors that run side by side to one. A threshold always stays.
void tidy_corridors(Ground& ground, int first_corridor);

}  // namespace undercroft::classic
