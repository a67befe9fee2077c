#pragma once

#include <algorithm>

#include "model/level.hpp"

namespace undercroft {

/// The cells that a tabletop or an engine is given. They start at (0,0), so that stacked levels line up, unless the
/// level lies far from there.
inline Rect exported_cells(const Level& level) {
    constexpr int most_blank_cells = 200;
    if (level.cropped || std::max(level.shift.x, level.shift.y) > most_blank_cells) return level.extent();
    return {0, 0, level.width, level.height};
}

}  // namespace undercroft
