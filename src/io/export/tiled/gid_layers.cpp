#include "io/export/tiled/gid_layers.hpp"

#include <algorithm>
#include <bit>
#include <memory>
#include <span>
#include <utility>

#include "io/export/format/picture.hpp"
#include "io/png/png.hpp"

namespace undercroft::tiled {
namespace {

/// Every engine reads plain numbers, so only a map too large for those is packed.
constexpr int64_t most_unpacked_tiles = 1'000'000;
/// Above this, two layers' ids would take too much memory.
constexpr size_t most_tiles_for_two_packers = 20'000'000;

std::vector<uint32_t> gids_of(const std::vector<tiles::PlacedTile>& palette) {
    std::vector<uint32_t> gids{0};
    for (const tiles::PlacedTile tile : palette) {
        gids.push_back(static_cast<uint32_t>(tile.id + 1) | (tile.flip_across ? 0x8000'0000U : 0) |
                       (tile.flip_down ? 0x4000'0000U : 0) | (tile.swap_axes ? 0x2000'0000U : 0));
    }
    return gids;
}

}  // namespace

void GidLayerMaker::take(tiles::TileLayer& layer, const std::vector<tiles::PlacedTile>& palette) {
    const auto entries = std::make_shared<const Grid<uint16_t>>(std::exchange(layer.tiles, {}));
    const auto read_rows = [entries, gids = gids_of(palette)](int y, std::span<uint32_t> ids) {
        const std::span from(&(*entries)[{0, y}], ids.size());
        std::ranges::transform(from, ids.begin(), [&](uint16_t entry) { return gids[entry]; });
    };
    if (entries->area().area() <= most_unpacked_tiles) return layers_.push_back({layer.name, read_rows});
    const size_t count = entries->cells().size();
    Packer& packer = packers_[count > most_tiles_for_two_packers ? 0 : layers_.size() % packers_.size()];
    wait_for(packer);
    packer.layer = layers_.size();
    layers_.push_back({layer.name});
    packer.ids.resize(count);
    read_rows(0, packer.ids);
    packer.packed = std::async([&ids = packer.ids] {
        static_assert(std::endian::native == std::endian::little, "Tiled wants the lowest byte of an id first");
        constexpr int fastest = 1;
        return base64_of(
            zlib_stream_of({reinterpret_cast<const char*>(ids.data()), ids.size() * sizeof(uint32_t)}, fastest));
    });
}

std::vector<GidLayer> GidLayerMaker::finish() && {
    for (Packer& packer : packers_) wait_for(packer);
    return std::move(layers_);
}

void GidLayerMaker::wait_for(Packer& packer) {
    if (packer.packed.valid()) layers_[packer.layer].packed = packer.packed.get();
}

}  // namespace undercroft::tiled
