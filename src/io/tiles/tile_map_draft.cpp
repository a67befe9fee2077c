#include "io/tiles/tile_map_draft.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include "base/error.hpp"
#include "base/wording.hpp"

namespace undercroft::tiles {

TileChoice::TileChoice(const Tileset& tileset, std::span<const PlacedTile> tiles) {
    const auto weight_of = [&](PlacedTile tile) {
        const auto found = tileset.tiles.find(tile.id);
        const double probability = found == tileset.tiles.end() ? 1 : found->second.probability;
        return static_cast<uint64_t>(std::llround(std::clamp(probability, 0.0, 1e6) * 1e5));
    };
    const bool has_weights = std::ranges::any_of(tiles, [&](PlacedTile tile) { return weight_of(tile) > 0; });
    for (const PlacedTile tile : tiles) {
        const uint64_t weight = has_weights ? weight_of(tile) : 1;
        if (weight == 0) continue;
        tiles_.push_back(tile);
        limits_.push_back(weight + (limits_.empty() ? 0 : limits_.back()));
    }
}

size_t TileChoice::index_at(const Random& random, Point at) const {
    if (limits_.size() == 1) return 0;
    const uint64_t drawn = random.fork(at.x, at.y).bits() % limits_.back();
    // A search's branches cannot be predicted, so counting a few is quicker.
    constexpr size_t most_counted = 32;
    if (limits_.size() > most_counted)
        return static_cast<size_t>(std::ranges::upper_bound(limits_, drawn) - limits_.begin());
    size_t index = 0;
    for (const uint64_t limit : limits_) index += limit <= drawn ? 1 : 0;
    return index;
}

TileMapDraft::TileMapDraft(TileGrid grid, const TileNames& names, Random random, LayerWatcher watcher)
    : map_{std::move(grid)}, watcher_(std::move(watcher)), names_(names), random_(random), layer_random_(random) {}

void TileMapDraft::finish_layer() {
    if (map_.layers.empty()) return;
    if (map_.layers.back().tiles.area().empty()) return map_.layers.pop_back();
    if (watcher_) watcher_(map_.layers.back(), map_.palette);
}

void TileMapDraft::start_layer(std::string name) {
    finish_layer();
    layer_random_ = random_.fork(static_cast<int>(hash_of(name)));
    map_.layers.push_back({std::move(name)});
}

void TileMapDraft::put(Point at, uint16_t entry) {
    Grid<uint16_t>& tiles = map_.layers.back().tiles;
    if (tiles.area().empty()) tiles = Grid<uint16_t>(map_.grid.tiles.area());
    if (tiles.contains(at)) tiles[at] = entry;
}

uint16_t TileMapDraft::entry_of(PlacedTile tile) {
    if (const auto known = entries_.find(tile); known != entries_.end()) return known->second;
    if (map_.palette.size() == std::numeric_limits<uint16_t>::max()) {
        throw UsageError("A map can use {} different tiles. In Tiled, give some of the set's the probability 0.",
                         with_commas(std::ssize(map_.palette)));
    }
    map_.palette.push_back(tile);
    return entries_[tile] = static_cast<uint16_t>(map_.palette.size());
}

void TileMapDraft::report(std::string lacking) {
    if (std::ranges::count(map_.lacking, lacking) == 0) map_.lacking.push_back(std::move(lacking));
}

TileMap TileMapDraft::finish() && {
    finish_layer();
    return std::move(map_);
}

}  // namespace undercroft::tiles
