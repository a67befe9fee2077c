#pragma once

#include "geometry/rect.hpp"

namespace undercroft {

/// Rounds down, where `/` rounds towards 0. The divisor must be positive.
constexpr int floor_div(int value, int divisor) {
    return value / divisor - (value % divisor < 0);
}

/// Which tile holds a cell, where the plane is cut from (0,0) into tiles of this size.
constexpr Point tile_at(Point cell, Point tile_size) {
    return {floor_div(cell.x, tile_size.x), floor_div(cell.y, tile_size.y)};
}

/// Every such tile that these cells touch.
constexpr Rect tiles_under(Rect cells, Point tile_size) {
    if (cells.empty()) return {};
    return united(cell_rect(tile_at(cells.corner(), tile_size)),
                  cell_rect(tile_at({cells.right() - 1, cells.bottom() - 1}, tile_size)));
}

}  // namespace undercroft
