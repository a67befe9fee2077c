#pragma once

#include "sandbox/panels/station.hpp"

namespace undercroft::sandbox {

/// Adds the station with secret doors to reveal and doors to explore by. `at_table` is whether the map is shown alone.
Stations with_players_station(Stations stations, bool& at_table);

/// Stands in for the inspector in the player's view.
void players_pane(Desk& desk, bool& at_table);
/// The buttons for exploring, on the current line, and the way back from the table.
void table_buttons(Desk& desk, bool& at_table);

}  // namespace undercroft::sandbox
