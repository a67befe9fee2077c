#pragma once

#include "sandbox/state/app_state.hpp"
#include "sandbox/tools/regions_tool/overlap_data.hpp"

namespace undercroft::sandbox::regions_tool {

/// The choice of picture, the query box, and each layer's legend with its show, solo and fade.
void see_page(AppState& app, const OverlapData& data);

/// The designs that the catalog lacks. True when the user has just added one, at its end.
bool missing_designs(AppState& app, const OverlapData& data);

/// A room's formula, its candidates keyword by keyword, and the design chosen.
void show_explanation(const Dungeon& dungeon, const regions::RoomExplanation& explanation);

}  // namespace undercroft::sandbox::regions_tool
