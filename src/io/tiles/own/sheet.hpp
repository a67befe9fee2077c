#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "io/tiles/own/tile_pixels.hpp"
#include "io/tiles/tileset.hpp"
#include "render/paint/picture.hpp"

namespace undercroft::own_tiles {

inline constexpr int sheet_columns = 24;

/// One tile of our sheet, or a block of them that shows one large object.
struct SheetEntry {
    /// In columns and rows.
    Rect place;
    /// A block's class and facing are those of its first tile, and its collision is in the whole block's pixels.
    tiles::Tile tile;
    std::function<Picture()> paint;
    /// Set for a tile of a Wang set, with the neighbours that it joins.
    std::optional<tiles::WangColour> colour;
    Neighbours neighbours = 0;
};

/// Everything in the sheet. No entry ever moves.
std::vector<SheetEntry> sheet_entries();

}  // namespace undercroft::own_tiles
