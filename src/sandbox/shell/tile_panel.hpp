#pragma once

#include "sandbox/shell/tile_preview.hpp"

namespace undercroft::sandbox {

/// The Tiles view's settings and what its tileset lacks, at the head of the right pane.
void tile_panel(AppState& app, const TilePreview& preview);

}  // namespace undercroft::sandbox
