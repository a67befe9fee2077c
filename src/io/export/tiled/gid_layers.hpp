#pragma once

#include <cstdint>
#include <future>
#include <string>
#include <vector>

#include "io/export/tiled/tiled_map.hpp"
#include "io/tiles/tile_map.hpp"

namespace undercroft::tiled {

/// Turns a tile map's layers into those of its file. A large one is packed while the next is laid.
class GidLayerMaker {
public:
    /// Leaves the layer without its tiles.
    void take(tiles::TileLayer& layer, const std::vector<tiles::PlacedTile>& palette);
    std::vector<GidLayer> finish() &&;

private:
    void wait();

    std::vector<GidLayer> layers_;
    std::vector<uint32_t> ids_;
    /// Of the last layer, from `ids_`.
    std::future<std::string> packing_;
};

}  // namespace undercroft::tiled
