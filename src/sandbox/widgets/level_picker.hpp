#pragma once

#include "sandbox/state/app_state.hpp"

namespace undercroft::sandbox {

/// Arrows, a number to type and a list of every level.
void level_picker(AppState& app);
bool has_levels_to_pick(const AppState& app);

/// Stops at the first level and the last.
void go_to_level(AppState& app, int64_t level);
/// Down by this many of the levels that the audience knows, or up.
void climb_levels(AppState& app, int by);

}  // namespace undercroft::sandbox
