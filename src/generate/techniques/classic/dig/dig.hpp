#pragma once

#include "generate/techniques/classic/carve/carve_rooms.hpp"

namespace undercroft::classic {

/// Joins the rooms in pairs, as `routing` says. The floors of rooms are left as they are, and each wall that a
/// corridor's line passes through is noted.
void dig_corridors(LevelInProgress& state, Random random);
/// Fills in dead ends, and thins corridors that run side by side to one. A threshold always stays.
void tidy_corridors(CellMap& map, int first_corridor);

}  // namespace undercroft::classic
