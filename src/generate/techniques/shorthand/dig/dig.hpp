#pragma once

#include <functional>

#include "generate/techniques/shorthand/dig/dig_grid.hpp"

namespace undercroft::shorthand {

/// Called after item `index` of a stage's `count`, so that the work can be recorded or stopped.
using Progress = std::function<void(int index, int count)>;

/// An exit that no join uses.
struct SpareExit {
    int word = 0;
    Gate gate;
};

/// Opens every exit, and digs the connections that the text asks for.
std::vector<SpareExit> dig_joins(Site& site, std::vector<Note>& notes, const Progress& progress);

/// Sends a corridor out of each spare exit, for at most `reach` cells, and cuts back those that find nothing.
void dig_corridors(Site& site, const std::vector<SpareExit>& exits, int reach, const Progress& progress);

/// Makes the level one piece, shortest connection first.
void repair(Site& site, std::vector<Note>& notes, const Progress& progress);

}  // namespace undercroft::shorthand
