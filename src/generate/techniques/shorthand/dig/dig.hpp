#pragma once

#include <functional>

#include "generate/common/step_recorder.hpp"
#include "generate/techniques/shorthand/dig/dig_grid.hpp"

namespace undercroft::shorthand {

/// Called after item `index` of a stage's `count`, so that the work can be recorded or stopped.
using StageProgress = std::function<void(int index, int count)>;

/// Records the grid under this caption, whenever it has changed.
StageProgress progress_of(const DigGrid& grid, const StepRecorder& steps, const char* caption);

void carve_rooms(DigGrid& grid, const StageProgress& progress);

/// An exit that no join uses.
struct SpareExit {
    int word = 0;
    WallSpan span;
};

/// Opens every exit, and digs the connections that the text asks for.
std::vector<SpareExit> dig_joins(DigGrid& grid, std::vector<Note>& notes, const StageProgress& progress);

/// Sends a corridor out of each spare exit, for at most `reach` cells, and cuts back those that find nothing.
void dig_spare_corridors(DigGrid& grid, const std::vector<SpareExit>& exits, int reach, const StageProgress& progress);

}  // namespace undercroft::shorthand
