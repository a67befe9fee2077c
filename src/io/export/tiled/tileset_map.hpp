#pragma once

#include "io/export/tiled/tiled_map.hpp"

namespace undercroft::tiled {

using MapWriter = void (*)(const TiledMap&, const WriteProgress&, const ByteSink&);

/// For each level, a map of whole tiles from view.tileset. Without one it adds ours, unless that is there already.
FormatPlan plan_tileset_maps(const FormatRequest& request, MapWriter writer);

}  // namespace undercroft::tiled
