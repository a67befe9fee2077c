#include "io/export/tiled/tiled_map.hpp"

#include <fmt/format.h>

#include <bit>

#include "io/export/format/picture.hpp"
#include "io/png/png.hpp"

namespace undercroft::tiled {

size_t TiledMap::object_count() const {
    size_t count = 0;
    for (const ObjectLayer& layer : object_layers) count += layer.objects.size();
    return count;
}

void write_numbers(const TiledMap& map, const GidLayer& layer, std::string_view line_end, const ByteSink& sink) {
    std::vector<uint32_t> row(map.size.x);
    for (int y = 0; y < map.size.y; ++y) {
        layer.read_row(y, row);
        sink(fmt::format("{}{}{}", y > 0 ? "," : "", y > 0 ? line_end : "", fmt::join(row, ",")));
    }
}

std::string packed_text(const TiledMap& map, const GidLayer& layer) {
    static_assert(std::endian::native == std::endian::little, "Tiled wants the lowest byte of an id first");
    const auto width = static_cast<size_t>(map.size.x);
    std::vector<uint32_t> ids(width * map.size.y);
    for (int y = 0; y < map.size.y; ++y) layer.read_row(y, std::span(ids).subspan(y * width, width));
    constexpr int fastest = 1;
    return base64_of(
        zlib_stream_of({reinterpret_cast<const char*>(ids.data()), ids.size() * sizeof(uint32_t)}, fastest));
}

}  // namespace undercroft::tiled
