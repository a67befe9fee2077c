#pragma once

#include "io/export/format/format.hpp"

namespace undercroft {

/// A level to a file: its picture, with the walls, doors and lights that a virtual tabletop needs. Programs know the
/// one format by two endings.
Format universal_vtt_format(const std::string& ending);

/// A level to a Tiled map, with its tileset image beside it.
Format tiled_format();

/// What a format's picture of a level is drawn from. A tabletop's is laid before the players, so it has none of the
/// game master's marks.
Dungeon as_pictured(const Format& format, const Dungeon& dungeon, int level);

namespace tabletop {

/// As fit_for_tabletop, and with every wall drawn, since the file says that it is there.
void fit_with_walls(Values& view);

/// The levels to write: those asked for, less any that the audience knows nothing of. Adds a remark on each that
/// does not start at (0,0).
std::vector<int> levels_to_lay_out(const FormatRequest& request, FormatPlan& plan);

}  // namespace tabletop
}  // namespace undercroft
