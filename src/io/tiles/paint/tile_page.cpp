#include "io/tiles/paint/tile_page.hpp"

#include <algorithm>
#include <cmath>
#include <mutex>
#include <utility>
#include <vector>

#include "analysis/exported_cells.hpp"
#include "render/page/tile_settings.hpp"
#include "render/paint/strokes.hpp"

namespace undercroft::tiles {
namespace {

/// Red and blue, or alpha and green, with room to multiply or add in.
constexpr uint32_t two_channels = 0x00ff00ff;

uint32_t laid_over(uint32_t under, uint32_t over) {
    const uint32_t rest = 256 - (over >> 24);
    return over + ((under & two_channels) * rest >> 8 & two_channels) +
           ((under >> 8 & two_channels) * rest & ~two_channels);
}

/// For each of `count` pixels, the source pixels of its `samples`.
std::vector<int> sample_places(int source, int count, int samples, bool flipped) {
    std::vector<int> places(static_cast<size_t>(count) * samples);
    for (size_t i = 0; i < places.size(); ++i) places[i] = static_cast<int>((2 * i + 1) * source / (2 * places.size()));
    if (flipped) std::ranges::reverse(places);
    return places;
}

/// A tile as it is turned, at a size. One that is smaller than the grid stands at its bottom left, as in Tiled.
Picture scaled_tile(const TileArt& art, const PlacedTile& tile, Point size) {
    const Picture& source = art.pictures.at(art.tileset.image_of(tile.id).path);
    const Rect part = art.tileset.pixels_of(tile.id);
    const Rect readable = intersection(part, {0, 0, source.width(), source.height()});
    const Point full = art.tileset.tile_size;
    const int shift = full.x <= size.x ? 0 : full.x <= 2 * size.x ? 1 : 2;
    const int samples = 1 << shift;
    const std::vector<int> across = sample_places(tile.swap_axes ? full.y : full.x, size.x, samples, tile.flip_across);
    const std::vector<int> down = sample_places(tile.swap_axes ? full.x : full.y, size.y, samples, tile.flip_down);
    const Point corner{part.x, part.bottom() - full.y};
    Picture scaled(size.x, size.y);
    for (const Point pixel : Rect{0, 0, size.x, size.y}) {
        uint32_t low = 0;
        uint32_t high = 0;
        for (const Point sample : Rect{pixel.x * samples, pixel.y * samples, samples, samples}) {
            const Point from{across[sample.x], down[sample.y]};
            const Point at = corner + (tile.swap_axes ? Point{from.y, from.x} : from);
            const uint32_t colour = readable.contains(at) ? source.at(at.x, at.y) : 0;
            low += colour & two_channels;
            high += colour >> 8 & two_channels;
        }
        scaled.row(pixel.y)[pixel.x] = (low >> 2 * shift & two_channels) | (high >> 2 * shift & two_channels) << 8;
    }
    return scaled;
}

/// The pixels of a picture that show one column of tiles, or one row.
struct TileRun {
    int tile = 0;
    int first = 0;
    int count = 0;
    /// How many of the tile's pixels lie before the picture's edge.
    int skipped = 0;
};

/// `start` is the pixel at which the first tile starts.
std::vector<TileRun> tile_runs(double start, double pitch, int tiles, int pixels) {
    const auto edge = [&](double tile) { return std::ceil(start + tile * pitch - 0.5); };
    std::vector<TileRun> runs;
    const int first_tile = static_cast<int>(std::clamp<double>(std::floor(-start / pitch), 0, tiles));
    for (int tile = first_tile; tile < tiles && edge(tile) < pixels; ++tile) {
        const double first = std::max(edge(tile), 0.0);
        const double skipped = first - edge(tile);
        const double count = std::min(std::min<double>(edge(tile + 1), pixels) - first, std::ceil(pitch) - skipped);
        if (count > 0)
            runs.push_back({tile, static_cast<int>(first), static_cast<int>(count), static_cast<int>(skipped)});
    }
    return runs;
}

/// Scales each tile when it is first met, and from then on only copies it.
class TileMapPainter {
public:
    TileMapPainter(std::shared_ptr<const TilePage> page, double pixels_per_cell)
        : page_(std::move(page)), pitch_(page_->tile_extent() * pixels_per_cell), scaled_(page_->map.palette.size()) {}

    void lay(const PixelBand& band, const Viewport& viewport) {
        const TileMap& map = page_->map;
        const Rect tiles = map.grid.layout.tiles();
        const Vec start = viewport.to_pixels(page_->origin());
        const std::vector<TileRun> columns = tile_runs(start.x, pitch_.x, tiles.w, band.width);
        std::vector<const ScaledTile*> met(scaled_.size());
        std::vector<const ScaledTile*> showing;
        for (const TileRun& row : tile_runs(start.y - band.top, pitch_.y, tiles.h, band.height)) {
            for (const TileRun& column : columns) {
                showing.clear();
                for (size_t layer = map.layers.size(); layer-- > 0;) {
                    const int index = map.layers[layer].tiles.at({column.tile, row.tile}) - 1;
                    if (index < 0) continue;
                    if (!met[index]) met[index] = &scaled(index);
                    showing.push_back(met[index]);
                    if (met[index]->is_opaque) break;
                }
                for (size_t i = showing.size(); i-- > 0;) copy(*showing[i], band, column, row);
            }
        }
    }

private:
    struct ScaledTile {
        std::once_flag made;
        Picture picture;
        bool is_opaque = false;
    };

    const ScaledTile& scaled(int index) {
        ScaledTile& tile = scaled_[index];
        std::call_once(tile.made, [&] {
            const Point size{static_cast<int>(std::ceil(pitch_.x)), static_cast<int>(std::ceil(pitch_.y))};
            tile.picture = scaled_tile(*page_->art, page_->map.palette[index], size);
            tile.is_opaque =
                std::ranges::all_of(tile.picture.pixels(), [](uint32_t pixel) { return pixel >> 24 == 255; });
        });
        return tile;
    }

    static void copy(const ScaledTile& tile, const PixelBand& band, const TileRun& column, const TileRun& row) {
        for (int y = 0; y < row.count; ++y) {
            const uint32_t* from = tile.picture.pixels().data() +
                                   static_cast<size_t>(row.skipped + y) * tile.picture.width() + column.skipped;
            uint32_t* to = band.pixels + static_cast<size_t>(row.first + y) * band.width + column.first;
            if (tile.is_opaque) {
                std::copy_n(from, column.count, to);
            } else {
                std::transform(to, to + column.count, from, to, laid_over);
            }
        }
    }

    std::shared_ptr<const TilePage> page_;
    Vec pitch_;
    std::vector<ScaledTile> scaled_;
};

/// What was put in between two cells counts as the line between them.
double cells_from(const TileAxis& axis, double tiles) {
    if (tiles < 0 || tiles >= axis.tile_count()) return axis.first_cell + (tiles < 0 ? -1 : axis.cell_count() + 1);
    const int cell = axis.cell_at(static_cast<int>(tiles));
    return cell + std::min(1.0, (tiles - axis.start_of(cell)) / axis.tiles_per_cell);
}

}  // namespace

Vec TilePage::tile_extent() const {
    // A page could not hold a tile of any shape at all.
    const double shape = std::clamp(1.0 * art->tileset.tile_size.y / art->tileset.tile_size.x, 0.25, 4.0);
    return Vec{1, shape} * (1.0 / map.grid.layout.columns.tiles_per_cell);
}

Rect TilePage::bounds() const {
    const Rect tiles = map.grid.layout.tiles();
    const Point corner = map.grid.layout.cells().corner();
    return {corner.x, corner.y, static_cast<int>(std::ceil(tiles.w * tile_extent().x - 1e-6)),
            static_cast<int>(std::ceil(tiles.h * tile_extent().y - 1e-6))};
}

Vec TilePage::to_page(Vec place) const {
    const Vec tiles = map.grid.layout.place_of(place);
    return origin() + Vec{tiles.x * tile_extent().x, tiles.y * tile_extent().y};
}

Vec TilePage::to_level(Vec on_page) const {
    const Vec from_origin = on_page - origin();
    return {cells_from(map.grid.layout.columns, from_origin.x / tile_extent().x),
            cells_from(map.grid.layout.rows, from_origin.y / tile_extent().y)};
}

std::shared_ptr<const TilePage> lay_tile_page(const Dungeon& dungeon, int level, const Values& view,
                                              const std::shared_ptr<const TileArt>& art, const std::stop_token& stop) {
    return std::make_shared<const TilePage>(
        TilePage{art, tile_map_of(dungeon, level, art->tileset, tile_schema().read(view),
                                  exported_cells(dungeon.level(level)), stop)});
}

Drawing draw_tiles(const std::shared_ptr<const TilePage>& page, double pixels_per_cell) {
    Drawing drawing{page->bounds(), tile_paper};
    drawing.add(RasterLayer{[painter = std::make_shared<TileMapPainter>(page, pixels_per_cell)](
                                const PixelBand& band, const Viewport& viewport) { painter->lay(band, viewport); }});
    return drawing;
}

}  // namespace undercroft::tiles
