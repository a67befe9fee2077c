// The cells where a corridor may run, as square tiles of one word each.
#pragma once

#include <functional>
#include <optional>

#include "generate/layout/place/layout_space.hpp"
#include "geometry/grid.hpp"

namespace undercroft::layout {

inline constexpr int tile_side = 8;

/// A bit for each cell of a tile, row by row, that is clear and has rock all round it.
uint64_t open_cells_at(const LayoutSpace& space, Point corner);

/// Those of a tile's cells that lie in a rectangle.
uint64_t tile_cells_in(Rect cells, Point corner);

/// Where a flood is to get to. Both are asked of a tile's box.
struct FloodGoal {
    /// The lowest goes first. Nothing for a tile that lies too far off to be of use.
    std::function<std::optional<int>(Rect tile)> distance;
    /// The tile's cells at which it may end.
    std::function<uint64_t(Rect tile)> ends;
};

/// By tile, from the area's corner: a band of open cells that leads from one of the doors to the goal, if any does.
/// It floods a whole tile at once, and so is many times as quick as a search cell by cell.
std::optional<Grid<uint64_t>> band_to(const FloodGoal& goal, const LayoutSpace& space, const DoorSpots& doors,
                                      Rect area, int64_t* work_left);

}  // namespace undercroft::layout
