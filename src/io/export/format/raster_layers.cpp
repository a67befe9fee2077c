#include "io/export/format/raster_layers.hpp"

#include <functional>
#include <span>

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
    for (const Mark& mark : std::span(drawing.marks).first(raster_mark_count(drawing))) {
        const auto* layer = std::get_if<RasterLayer>(&mark);
        if (layer && layer->lay) {
            underlay.add(RasterLayer{std::cref(layer->lay), layer->role});
        } else if (!std::holds_alternative<Text>(mark)) {
            underlay.add(mark);
        }
    }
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

std::string underlay_file(const Drawing& underlay, const Viewport& strip, ImageEncoding encoding,
                          const std::stop_token& stop) {
    constexpr int quality = 88;
    std::string file;
    write_image(
        underlay, strip, {encoding, quality}, [&](std::string_view bytes) { file += bytes; }, stop);
    return file;
}

}  // namespace undercroft
