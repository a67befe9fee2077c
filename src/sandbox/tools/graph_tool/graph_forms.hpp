#pragma once

#include "sandbox/tools/graph_tool/edited_graph.hpp"

namespace undercroft::sandbox::graph_tool {

/// The controls of the selected room or door. With `wants_name`, the room's name takes the caret.
void selection_form(AppState& app, EditedGraph& edited, bool& wants_name);

}  // namespace undercroft::sandbox::graph_tool
