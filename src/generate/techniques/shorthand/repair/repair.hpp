#pragma once

#include "generate/techniques/shorthand/dig/dig.hpp"

namespace undercroft::shorthand {

/// Makes the level one piece, shortest connection first.
void repair(DigGrid& grid, std::vector<Note>& notes, const StageProgress& progress);

}  // namespace undercroft::shorthand
