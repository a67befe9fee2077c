#pragma once

#include "sandbox/tools/tool.hpp"

namespace undercroft::sandbox::graph_tool {

/// It keeps the tables that the graph editor writes out of the Map tab.
std::unique_ptr<Tool> make_tool(const WakeCallback& wake);

/// Whether the map has anything that the recipe's graph, if it has one, lacks.
bool can_become_graph(const AppState& app);
/// Opens the map as a graph, in a step of undo. What stands in the way becomes a notice.
void edit_as_graph(AppState& app);

}  // namespace undercroft::sandbox::graph_tool
