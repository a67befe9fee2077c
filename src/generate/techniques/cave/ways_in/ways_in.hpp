#pragma once

#include "generate/techniques/cave/network/network.hpp"
#include "model/dungeon.hpp"

namespace undercroft::cave {

/// The cell must be floor.
RoomId room_holding(const Level& level, Point cell);

/// Opens this side of a cell at the map's edge, and marks the entrance there. Returns its room.
RoomId open_mouth(Level& level, Point cell, Side side);

/// In the chamber that lies deepest in.
Landing way_down(const Level& level, int index, const CaveNetwork& network);

}  // namespace undercroft::cave
