#pragma once

#include "io/tiles/materials.hpp"
#include "io/tiles/tile_map_draft.hpp"

namespace undercroft::tiles {

/// On the draft's last layer, replaces the floor of each room that the set has a floor of its own for, by a class such
/// as `wood_floor`. Floor tiles that draw the edge of a wall stay.
void lay_room_floors(TileMapDraft& draft, const Materials& materials, const Level& level);

}  // namespace undercroft::tiles
