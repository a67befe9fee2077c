#pragma once

#include "io/tiles/tile_map_draft.hpp"

namespace undercroft::tiles {

/// The layers of grates, doors, stairs and objects. `wall` stands in for a grate that the set lacks.
void lay_things(TileMapDraft& draft, const Dungeon& dungeon, int level, const TileChoice& wall);

}  // namespace undercroft::tiles
