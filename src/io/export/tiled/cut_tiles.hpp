#pragma once

#include "geometry/grid.hpp"
#include "io/export/format/format.hpp"
#include "model/terrain_plan.hpp"

namespace undercroft::tiled {

struct CutTile {
    /// "rock", "room", "corridor", or the kind of door, stairs or feature that it is part of.
    std::string type;
    /// For floor, the sides that have a wall, such as "nw".
    std::string walls;
    /// A cell that looks like it: of the level, or of its symbol's model.
    Point sample;
    std::optional<size_t> symbol;
    TerrainCell terrain;
};

struct CutLayer {
    std::string name;
    /// Tiles are numbered from 1, and 0 is none.
    Grid<int> tiles;
};

/// A level as layers of tiles. Cells with the same surroundings share a tile, which is cut from the level's own
/// picture, so the tiles follow any look. A cell that a curve or a shore passes has a tile of its own.
class CutTiles {
public:
    CutTiles(const FormatRequest& request, int level);

    const std::vector<CutTile>& tiles() const { return tiles_; }
    const std::vector<CutLayer>& layers() const { return layers_; }
    /// The image's size, in tiles.
    Point extent() const;

    /// The content of the PNG file.
    std::string image(int tile_pixels, const WriteProgress& progress) const;

private:
    /// A door, stairs or a feature by itself in a small level, so that it can be cut out.
    struct SymbolModel {
        Level with;
        Level without;
        std::vector<Stairs> stairs;
        /// The cells that it covers there.
        Rect cells;
        int first_tile = 0;
    };

    void lay_ground();
    void lay_symbols(const FormatRequest& request, int level);
    /// `key` is the same for symbols that look the same, and `model` is called for the first of those.
    void lay(const std::string& layer, Point corner, const std::string& type, const std::string& key,
             const std::function<SymbolModel()>& model);
    Drawing drawing_of(const Level& level, const std::vector<Stairs>& stairs, Rect cells, int tile_pixels) const;

    /// Has the view to draw by.
    Dungeon pictured_;
    /// Nothing but floor, walls and terrain.
    Level ground_;
    Rect cells_;
    std::vector<CutTile> tiles_;
    std::vector<CutLayer> layers_;
    std::vector<SymbolModel> symbols_;
    std::map<std::string, size_t> symbol_of_;
};

}  // namespace undercroft::tiled
