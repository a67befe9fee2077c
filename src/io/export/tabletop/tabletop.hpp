#pragma once

#include "analysis/exported_cells.hpp"
#include "analysis/level_geometry.hpp"
#include "io/export/format/format.hpp"

namespace undercroft {

/// What a format's picture of a level is drawn from. A tabletop's is laid before the players, so it has none of the
/// game master's marks.
Dungeon as_pictured(const Format& format, const Dungeon& dungeon, int level);

namespace tabletop {

/// Whether a leaf closes it: a door of any kind, or locked stairs in a side view.
bool is_door(const Opening& opening);
/// Whether it leaves a gap in the walls. A grate does not, nor does a doorless opening on to rock.
bool is_gap(const Opening& opening);

/// The walls as few long lines. A curve has the fewest corners that keep within a tenth of a cell of it. It loses
/// no grid corner, since doors and other walls end at those.
std::vector<Polyline> wall_lines_of(const LevelGeometry& geometry);

/// What both tabletop formats have: a picture from above with every wall drawn, since the file says that it is there.
Format format_with_walls(std::string ending, std::string name, FormatContent content,
                         FormatPlan (*plan)(const FormatRequest&));

/// The levels to write: those asked for, less any that the audience knows nothing of. Adds a remark on each that
/// does not start at (0,0).
std::vector<int> levels_to_lay_out(const FormatRequest& request, FormatPlan& plan);

}  // namespace tabletop
}  // namespace undercroft
