#pragma once

#include "sandbox/state/desk.hpp"

namespace undercroft::sandbox {

/// Arrows, a number to type and a list of every level.
void level_picker(Desk& desk);
bool has_levels_to_pick(const Desk& desk);
float level_picker_width(const Desk& desk);

/// Stops at the first level and the last.
void go_to_level(Desk& desk, int64_t level);
/// Down by this many of the levels that the audience knows, or up.
void climb_levels(Desk& desk, int by);

}  // namespace undercroft::sandbox
