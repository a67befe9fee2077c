#pragma once

#include "model/level.hpp"
#include "render/marks/drawing.hpp"

namespace undercroft::tabletop {

/// A closed one ends where it starts.
using Polyline = std::vector<Vec>;

/// Whether a leaf closes it: a door of any kind, or locked stairs in a side view.
bool is_door(const Opening& opening);
/// Whether it leaves a gap in the walls. A grate does not, nor does a doorless way on to rock.
bool is_gap(const Opening& opening);

/// The level's walls in few long lines, with a gap at each opening that passes the test.
std::vector<Polyline> wall_lines(const Level& level, bool (*leaves_gap)(const Opening&) = is_gap);
/// The outer edge of a room's floor.
Polyline outline_of(const Room& room);

/// The cells that a tabletop or an engine is given. They start at (0,0), so that stacked levels line up, unless the
/// level lies far from there.
Rect exported_cells(const Level& level);

}  // namespace undercroft::tabletop
