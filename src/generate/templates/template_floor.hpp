// Where one can walk in a template.
#pragma once

#include <vector>

#include "geometry/grid.hpp"
#include "model/room_template.hpp"

namespace undercroft {

/// 1 for each cell of a plan that has no obstacle and no impassable terrain.
Grid<uint8_t> standable_cells(const Level& plan);
/// 1 for each of those that can be walked to from this cell.
Grid<uint8_t> cells_reached_from(const Level& plan, Point first);

/// The edges of whole cells on the plan's bounds, side by side in order along each. Only these can have a door.
std::vector<Edge> outermost_edges(const Level& plan);
/// Those of them that can be walked to from this cell.
std::vector<Edge> door_places(const Level& plan, Point first);
/// Whether doors in these edges would be one, or would touch.
bool share_an_end(Edge a, Edge b);

/// The plan's whole cells where a key, a reward or stairs may stand: they can be walked to, hold no object, bridge or
/// steps, and lie before no door. Those nearest the middle come first. There may be none.
std::vector<Point> clear_cells_of(const RoomTemplate& design);

}  // namespace undercroft
