#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <vector>

#include "base/random.hpp"
#include "io/tiles/tile_map.hpp"
#include "io/tiles/tile_names.hpp"

namespace undercroft::tiles {

/// Tiles that fit alike, to be drawn by their probabilities. Empty if there are none.
class TileChoice {
public:
    /// If all have the probability 0 they are equally likely.
    TileChoice(const Tileset& tileset, std::span<const PlacedTile> tiles);

    bool empty() const { return tiles_.empty(); }
    const std::vector<PlacedTile>& tiles() const { return tiles_; }
    /// An index into `tiles` that depends on nothing but the stream and the place.
    size_t index_at(const Random& random, Point at) const;

private:
    std::vector<PlacedTile> tiles_;
    /// The running sums of their weights.
    std::vector<uint64_t> limits_;
};

/// A tile map while its layers are laid.
class TileMapDraft {
public:
    /// The names must outlive it.
    TileMapDraft(TileGrid grid, const TileNames& names, Random random, LayerWatcher watcher);

    const TileGrid& grid() const { return map_.grid; }
    const TileNames& names() const { return names_; }
    const Tileset& tileset() const { return names_.tileset(); }
    /// The stream of the layer that was started last.
    const Random& random() const { return layer_random_; }

    /// It is left out of the map if nothing is put on it.
    void start_layer(std::string name);
    /// On that layer. `entry` is from `entry_of`.
    void put(Point at, uint16_t entry);
    uint16_t entry_of(PlacedTile tile);
    /// Each phrase is kept once.
    void report(std::string lacking);

    TileMap finish() &&;

private:
    void finish_layer();

    TileMap map_;
    LayerWatcher watcher_;
    const TileNames& names_;
    Random random_;
    Random layer_random_;
    std::map<PlacedTile, uint16_t> entries_;
};

/// A choice whose tiles are in the map's palette.
class PaletteChoice {
public:
    PaletteChoice(TileMapDraft& draft, std::span<const PlacedTile> tiles) : choice_(draft.tileset(), tiles) {
        for (const PlacedTile tile : choice_.tiles()) entries_.push_back(draft.entry_of(tile));
    }

    bool empty() const { return entries_.empty(); }
    void put(TileMapDraft& draft, Point at) const {
        if (!empty()) draft.put(at, entries_[choice_.index_at(draft.random(), at)]);
    }

private:
    TileChoice choice_;
    std::vector<uint16_t> entries_;
};

}  // namespace undercroft::tiles
