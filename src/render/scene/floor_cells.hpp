#pragma once

#include <cstdint>

#include "model/level.hpp"

namespace undercroft {

/// How many whole cells of floor lie within an area.
inline int64_t floor_cells_in(const Level& level, Rect area) {
    int64_t cells = 0;
    for (const Room& room : level.rooms) {
        for (const Rect rect : room.rects) cells += rect.overlaps(area) ? intersection(rect, area).area() : 0;
    }
    return cells;
}

}  // namespace undercroft
