#pragma once

#include <memory>
#include <stop_token>

#include "io/tiles/paint/tile_art.hpp"
#include "io/tiles/tile_map.hpp"
#include "render/marks/drawing.hpp"

namespace undercroft::tiles {

/// What shows round the map, and through it.
inline constexpr Colour tile_paper = rgb(0x15131c);

/// A tile map on a page whose unit is as wide as a cell. Its first cell lies where it does on the level, and the rows
/// and columns that were put in for walls push the others along.
struct TilePage {
    std::shared_ptr<const TileArt> art;
    TileMap map;

    /// A tile's size on the page, and where the first one starts.
    Vec tile_extent() const;
    Vec origin() const { return vec(map.grid.layout.cells().corner()); }
    Rect bounds() const;
    /// Where a place on the level is drawn, and back.
    Vec to_page(Vec place) const;
    Vec to_level(Vec on_page) const;
};

/// For players, give it the dungeon `as_shown`.
std::shared_ptr<const TilePage> lay_tile_page(const Dungeon& dungeon, int level, const Values& view,
                                              const std::shared_ptr<const TileArt>& art,
                                              const std::stop_token& stop = {});

/// Enlarged tiles keep square pixels, and shrunken ones are averaged.
Drawing draw_tiles(const std::shared_ptr<const TilePage>& page, double pixels_per_cell);

}  // namespace undercroft::tiles
