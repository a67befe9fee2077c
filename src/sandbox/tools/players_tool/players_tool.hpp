#pragma once

#include "sandbox/tools/tool.hpp"

namespace undercroft::sandbox::players_tool {

/// Adds the tool with secret doors to reveal and doors to explore by. `at_table` is whether the map is shown alone.
Tools with_players_tool(Tools tools, bool& at_table);

/// Stands in for the inspector in the player's view.
void players_pane(AppState& app, bool& at_table);
/// The buttons for exploring, on the current line, and the way back from the table.
void table_buttons(AppState& app, bool& at_table);

}  // namespace undercroft::sandbox::players_tool
