#pragma once

#include <cstdint>
#include <functional>
#include <stop_token>
#include <string>
#include <vector>

#include "analysis/tile_grid.hpp"
#include "io/tiles/tileset.hpp"
#include "render/page/tile_settings.hpp"

namespace undercroft::tiles {

/// A tile of the set, turned as in Tiled: x and y are swapped first, and then it is flipped.
struct PlacedTile {
    int id = 0;
    bool swap_axes = false;
    bool flip_across = false;
    bool flip_down = false;

    auto operator<=>(const PlacedTile&) const = default;
};

struct TileLayer {
    std::string name;
    /// 0 for none, or else 1 more than an index into the map's palette.
    Grid<uint16_t> tiles;
};

struct TileMap {
    TileGrid grid;
    std::vector<PlacedTile> palette;
    /// From the bottom up: floor, each terrain that there is, bridge, walls, grates, doors, stairways, objects, items.
    /// An empty one is left out.
    std::vector<TileLayer> layers;
    /// Each tile that the map needed and the set lacks, with what was done instead, as phrases for a list.
    std::vector<std::string> lacking;

    /// Null where the layer has none.
    const PlacedTile* tile_at(const TileLayer& layer, Point at) const {
        const uint16_t entry = layer.tiles.at(at);
        return entry == 0 ? nullptr : &palette[entry - 1];
    }
};

/// The grid that this set can draw. Throws a UsageError if it has nothing for walls or floors.
TileGridSettings grid_settings_for(const Tileset& tileset, const TileSettings& settings);

/// Is given each layer as soon as it is laid, with the palette so far. It may take the layer's tiles away, where they
/// are too many to hold all at once.
using LayerWatcher = std::function<void(TileLayer& layer, const std::vector<PlacedTile>& palette)>;

/// Lays a level in a tileset. For players, give it the dungeon `as_shown`. `cells` is as for `tile_grid_of`.
/// Among tiles that fit alike it draws by their probabilities, from the recipe's seed and the place.
TileMap tile_map_of(const Dungeon& dungeon, int level, const Tileset& tileset, const TileSettings& settings,
                    Rect cells = {}, const std::stop_token& stop = {}, const LayerWatcher& watcher = {});

}  // namespace undercroft::tiles
