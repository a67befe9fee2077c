#include "io/tiles/own/own_tileset.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "base/parallel.hpp"
#include "io/tiles/own/sheet.hpp"

namespace undercroft::tiles {
namespace {

using own_tiles::sheet_columns;
using own_tiles::SheetEntry;
using own_tiles::tile_side;

int id_at(Point place) {
    return place.y * sheet_columns + place.x;
}

void add_wang_tile(std::vector<WangSet>& sets, const SheetEntry& entry) {
    if (sets.empty() || sets.back().name != entry.colour->name)
        sets.push_back({entry.colour->name, WangKind::mixed, {*entry.colour}, {}});
    WangTile tile{id_at(entry.place.corner())};
    for (size_t i = 0; i < tile.colours.size(); ++i) tile.colours[i] = entry.neighbours >> i & 1;
    sets.back().tiles.push_back(tile);
}

/// Each tile of a block has its own share of the block's collision box.
Tile part_of(const SheetEntry& entry, Point offset) {
    Tile part = offset == Point{} ? entry.tile : Tile{.collision = entry.tile.collision};
    for (Ring& ring : part.collision) {
        for (Vec& corner : ring) {
            const Vec local = corner - vec(offset) * tile_side;
            corner = {std::clamp<double>(local.x, 0, tile_side), std::clamp<double>(local.y, 0, tile_side)};
        }
    }
    return part;
}

Tileset describe_sheet() {
    Tileset set{
        .name = "undercroft", .tile_size = {tile_side, tile_side}, .margin = 1, .spacing = 2, .columns = sheet_columns};
    int rows = 0;
    for (const SheetEntry& entry : own_tiles::sheet_entries()) {
        rows = std::max(rows, entry.place.bottom());
        if (entry.colour) add_wang_tile(set.wang_sets, entry);
        for (const Point place : entry.place) {
            Tile part = part_of(entry, place - entry.place.corner());
            if (part != Tile{}) set.tiles.emplace(id_at(place), std::move(part));
        }
    }
    set.tile_count = rows * sheet_columns;
    set.image = {"undercroft-tileset.png", Point{sheet_columns, rows} * (tile_side + set.spacing)};
    return set;
}

}  // namespace

const Tileset& own_tileset() {
    static const Tileset set = describe_sheet();
    return set;
}

Picture paint_own_tileset() {
    const Tileset& set = own_tileset();
    const std::vector<SheetEntry> entries = own_tiles::sheet_entries();
    Picture sheet(set.image.size.x, set.image.size.y);
    std::ranges::fill(sheet.pixels(), 0);
    parallel_for(static_cast<int>(entries.size()), [&](int index) {
        const SheetEntry& entry = entries[index];
        const Picture art = entry.paint();
        for (const Point place : entry.place) {
            const Rect pixels = set.pixels_of(id_at(place));
            const Point from = (place - entry.place.corner()) * tile_side;
            for (const Point pixel : pixels.grown(set.margin)) {
                sheet.row(pixel.y)[pixel.x] = art.at(from.x + std::clamp(pixel.x - pixels.x, 0, tile_side - 1),
                                                     from.y + std::clamp(pixel.y - pixels.y, 0, tile_side - 1));
            }
        }
    });
    return sheet;
}

}  // namespace undercroft::tiles
