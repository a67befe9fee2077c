#pragma once

#include <cstdint>

#include "io/export/format/format.hpp"

namespace undercroft::tiled {

enum class MapForm : uint8_t { tmx, tmj };

/// For each level, a map of whole tiles from view.tileset. Without one it adds ours, unless that is there already.
FormatPlan plan_tileset_maps(const FormatRequest& request, MapForm form);

}  // namespace undercroft::tiled
