#pragma once

#include "sandbox/workspace/desk.hpp"

namespace undercroft::sandbox {

/// Arrows, a number to type and a list of every level.
void level_picker(Desk& desk);
float level_picker_width(const Desk& desk);

/// Stops at the first level and the last.
void go_to_level(Desk& desk, int64_t level);

}  // namespace undercroft::sandbox
