#include <algorithm>
#include <cmath>

#include "analysis/tile_grid.hpp"

namespace undercroft {

int TileAxis::start_of(int cell) const {
    const int index = std::clamp(cell - first_cell, 0, cell_count());
    return starts[index] + (cell - first_cell - index) * tiles_per_cell;
}

int TileAxis::cell_at(int tile) const {
    if (tile < 0) return first_cell - (tiles_per_cell - 1 - tile) / tiles_per_cell;
    if (tile >= tile_count()) return first_cell + cell_count() + (tile - tile_count()) / tiles_per_cell;
    return first_cell + static_cast<int>(std::ranges::upper_bound(starts, tile) - starts.begin()) - 1;
}

double TileAxis::place_of(double cells) const {
    const int cell = static_cast<int>(std::floor(cells));
    if (cell == cells) return (end_of(cell - 1) + start_of(cell)) / 2.0;
    return start_of(cell) + (cells - cell) * tiles_per_cell;
}

Rect TileLayout::tiles_of(Rect some) const {
    if (some.empty()) return {};
    const Point corner{columns.start_of(some.x), rows.start_of(some.y)};
    return {corner.x, corner.y, columns.end_of(some.right() - 1) - corner.x, rows.end_of(some.bottom() - 1) - corner.y};
}

}  // namespace undercroft
