#pragma once

#include <functional>

#include "analysis/tile_grid.hpp"
#include "io/export/tiled/tiled_map.hpp"

namespace undercroft::tiled {

/// Where a map's objects lie among its tiles.
struct ObjectFrame {
    /// Of any level, since stairs say where they lead.
    std::function<TileLayout(int level)> layout_of;
    /// Null where walls lie between the tiles, and so are objects too.
    const TileGrid* grid = nullptr;
};

/// Gives a map, which has its tile size, the properties and the object layers of a level as its audience may see it.
void add_objects(TiledMap& map, const FormatRequest& request, int level, const ObjectFrame& frame);

}  // namespace undercroft::tiled
