#pragma once

#include <functional>
#include <future>
#include <vector>

#include "analysis/tile_grid.hpp"
#include "io/export/tiled/tiled_map.hpp"
#include "render/scene/lights.hpp"

namespace undercroft::tiled {

/// What is slow to find on a large level, and needs no tiles.
struct ObjectGeometry {
    std::vector<Light> lights;
    /// Each room's outer edge. Empty for a plain rectangle.
    std::vector<Polyline> outlines;
};

/// Works on another thread.
std::shared_future<ObjectGeometry> find_object_geometry(const FormatRequest& request, int level);

/// Where a map's objects lie among its tiles.
struct ObjectFrame {
    /// Of any level, since stairs say where they lead.
    std::function<TileLayout(int level)> layout_of;
    std::shared_future<ObjectGeometry> geometry;
    /// Null where walls lie between the tiles, and so are objects too.
    const TileGrid* grid = nullptr;
};

/// Gives a map, which has its tile size, the properties and the object layers of a level as its audience may see it.
void add_objects(TiledMap& map, const FormatRequest& request, int level, const ObjectFrame& frame);

}  // namespace undercroft::tiled
