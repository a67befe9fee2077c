#include "io/export/tiled/tiled_map.hpp"

#include <fmt/format.h>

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

}  // namespace undercroft::tiled
