#pragma once

#include "model/level.hpp"

namespace undercroft {

/// Gives each cave, and each room with guides, the outline that suits its cells, its openings and its neighbours.
/// Nothing else goes into it, so a level without its secrets shows no trace of them. Call it after any change to those.
void trace_outlines(Level& level);

/// Only the rooms that come within a cell of an area.
void trace_outlines(Level& level, Rect changed);

}  // namespace undercroft
