#pragma once

#include "model/level.hpp"

namespace undercroft {

/// The cells round a level's floor. Give it the level as its audience sees it, so that the size tells nothing. Open
/// country and a side view have no bare rock to cut away, and are kept whole.
Rect cropped_sheet(const Level& level);

}  // namespace undercroft
