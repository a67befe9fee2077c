#pragma once

#include <stop_token>
#include <vector>

#include "generate/room_graph_of.hpp"
#include "geometry/vec.hpp"

namespace undercroft {

/// `GraphRoom::drawn_at` counts this many to a unit of the drawing.
inline constexpr int drawn_steps_per_unit = 10;
/// Rooms stand on a grid of this pitch, and about this far apart, both as `drawn_at` counts.
inline constexpr int drawn_grid = 10;
inline constexpr int drawn_spacing = 60;

/// The point of that grid which is nearest to a place in the drawing.
Point snapped_place(Vec in_drawing);

/// A free place beside this one, given all that are taken.
Point free_place_near(Point neighbour, const std::vector<Point>& taken);

/// Where to draw each room. Those with a `drawn_at` stay there. If none has one they start as they lie on the map,
/// where no doors cross, and then move to make straight lines legible.
std::vector<Point> place_rooms(const MappedRoomGraph& mapped, const Dungeon& dungeon, const std::stop_token& stop = {});

}  // namespace undercroft
