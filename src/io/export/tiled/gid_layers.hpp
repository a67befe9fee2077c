#pragma once

#include <array>
#include <cstdint>
#include <future>
#include <string>
#include <vector>

#include "io/export/tiled/tiled_map.hpp"
#include "io/tiles/tile_map.hpp"

namespace undercroft::tiled {

/// Turns a tile map's layers into those of its file. Large ones are packed while the next is laid.
class GidLayerMaker {
public:
    /// Leaves the layer without its tiles.
    void take(tiles::TileLayer& layer, const std::vector<tiles::PlacedTile>& palette);
    std::vector<GidLayer> finish() &&;

private:
    /// Packs one layer at a time, on a thread of its own.
    struct Packer {
        size_t layer = 0;
        std::vector<uint32_t> ids;
        std::future<std::string> packed;
    };

    void wait_for(Packer& packer);

    std::vector<GidLayer> layers_;
    std::array<Packer, 2> packers_;
};

}  // namespace undercroft::tiled
