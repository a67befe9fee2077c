#include "io/export/format/raster_layers.hpp"

namespace undercroft {
namespace {

/// How many marks there are up to and including the last raster layer.
size_t raster_mark_count(const Drawing& drawing) {
    size_t count = drawing.marks.size();
    // A vector file can hold an object's own picture as it is.
    const auto needs_pixels = [](const Mark& mark) {
        return std::holds_alternative<RasterLayer>(mark) && !image_of(mark);
    };
    while (count > 0 && !needs_pixels(drawing.marks[count - 1])) --count;
    return count;
}

}  // namespace

bool has_raster_layers(const Drawing& drawing) {
    return raster_mark_count(drawing) > 0;
}

std::vector<const Mark*> vectors_of(const Drawing& drawing) {
    const size_t raster = raster_mark_count(drawing);
    std::vector<const Mark*> vectors;
    for (size_t i = 0; i < drawing.marks.size(); ++i) {
        if (i >= raster || std::holds_alternative<Text>(drawing.marks[i])) vectors.push_back(&drawing.marks[i]);
    }
    return vectors;
}

Drawing underlay_of(const Drawing& drawing) {
    Drawing underlay{drawing.page, drawing.paper};
    std::copy_if(drawing.marks.begin(), drawing.marks.begin() + static_cast<std::ptrdiff_t>(raster_mark_count(drawing)),
                 std::back_inserter(underlay.marks),
                 [](const Mark& mark) { return !std::holds_alternative<Text>(mark); });
    return underlay;
}

std::vector<Viewport> strips_of(const Viewport& viewport, int most_pixels) {
    constexpr int underlap = 8;
    const int rows = std::max(2 * underlap, most_pixels / std::max(1, viewport.width));
    std::vector<Viewport> strips;
    for (int top = 0; top < viewport.height; top += rows) {
        strips.push_back({viewport.to_page(vec({0, top})), viewport.pixels_per_cell, viewport.width,
                          std::min(rows + underlap, viewport.height - top)});
    }
    return strips;
}

}  // namespace undercroft
