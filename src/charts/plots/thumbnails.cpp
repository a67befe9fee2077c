#include "charts/plots/thumbnails.hpp"

#include <numbers>

#include "analysis/level_geometry.hpp"
#include "render/page/draw.hpp"
#include "render/paint/strokes.hpp"
#include "render/scene/terrain_shapes.hpp"

namespace undercroft::plots {
namespace {

constexpr Colour thumbnail_rock = rgb(0x3b3d46);
constexpr Colour thumbnail_room = rgb(0xf3eee0);
constexpr Colour thumbnail_corridor = rgb(0xb9b4a8);
constexpr Colour thumbnail_start = rgb(0x35b56a);
constexpr Colour thumbnail_goal = rgb(0xf0a020);
constexpr int tile_gap = 6;
constexpr int caption_height = 18;

std::optional<Colour> thumbnail_colour_of(TerrainKind kind) {
    switch (kind) {
    case TerrainKind::water: return rgb(0x8fc3de);
    case TerrainKind::deep_water: return rgb(0x3f86b8);
    case TerrainKind::lava: return rgb(0xe8622a);
    case TerrainKind::chasm: return rgb(0x121216);
    default: return std::nullopt;
    }
}

/// The styles' pen strokes turn to mud at a pixel or two to the cell, so this is floors, terrain, walls and locks
/// alone.
void draw_outline(Drawing& drawing, const Dungeon& dungeon, int index, Rect box) {
    const Level& level = dungeon.level(index);
    const Rect bounds = level.floor_bounds();
    if (bounds.empty()) return;
    const double pen = std::max(1.0, box.w / 150.0);
    const double scale = std::min({(box.w - 8 * pen) / bounds.w, (box.h - 8 * pen) / bounds.h, 10 * pen});
    const auto place = [&](Vec cell) { return centre_of(box) + (cell - centre_of(bounds)) * scale; };
    Shape rooms{{}, thumbnail_room};
    Shape corridors{{}, thumbnail_corridor};
    for (const Room& room : level.rooms) {
        Shape& all = room.kind == RoomKind::room || room.is_cave() ? rooms : corridors;
        const Polygons floor = floor_polygons(room);
        for (const int end : floor.ends) all.ends.push_back(static_cast<int>(all.corners.size()) + end);
        for (const Vec corner : floor.corners) all.corners.push_back(place(corner));
    }
    drawing.add(std::move(corridors));
    drawing.add(std::move(rooms));
    if (scale < 0.4) return;
    const Canvas canvas(drawing);
    const LevelGeometry geometry(level);
    for (TerrainShape& terrain : terrain_shapes_of(geometry, bounds.grown(1), scale).shapes) {
        const std::optional<Colour> colour = thumbnail_colour_of(terrain.kind);
        if (!colour) continue;
        for (Vec& corner : terrain.area.corners) corner = place(corner);
        drawing.add(Shape{std::move(terrain.area), *colour});
    }
    for (const WallLine& wall : geometry.walls()) {
        if (wall.floor_before && wall.floor_after)
            canvas.line(place(wall.from), place(wall.to), {thumbnail_rock, std::min(pen, scale / 1.5)});
    }
    for (const Opening& opening : level.openings) {
        if (opening.key)
            canvas.disc(place(vec(opening.from + opening.to) * 0.5), 2.2 * pen, key_colour(*opening.key),
                        Pen{thumbnail_room, 0.7 * pen});
    }
    for (const auto& [room, colour] :
         {std::pair(dungeon.start, thumbnail_start), std::pair(dungeon.goal, thumbnail_goal)}) {
        if (room && room->level == index)
            canvas.disc(place(centre_of(dungeon.room(*room).largest_rect())), 2.8 * pen, colour,
                        Pen{thumbnail_rock, pen});
    }
}

/// Rooms that are slots all look alike in outline. What differs between seeds is their regions.
Picture paint_slots(const Dungeon& dungeon, int level, Point size) {
    Values view;
    std::vector<std::string> none;
    complete(view, view_params(), none);
    const Rect sheet = dungeon.level(level).extent();
    const Viewport viewport = fitted_viewport(sheet, size.x, size.y);
    Drawing drawing = draw_level(dungeon, level, bare_view(std::move(view)), {sheet, viewport.pixels_per_cell});
    drawing.paper = thumbnail_rock;
    return paint(drawing, viewport);
}

void lay_picture(const PixelBand& band, const Viewport& viewport, const Thumbnail& tile, Rect box, Colour paper) {
    const Point low = cell_at(viewport.to_pixels(vec(box.corner())));
    const Point size = cell_at(vec({box.w, box.h}) * viewport.pixels_per_cell);
    const Picture& picture = *tile.picture;
    const uint32_t half_paper = paper.red / 2 << 16 | paper.green / 2 << 8 | paper.blue / 2 | 0xff000000;
    for (const Point at : intersection({low.x, low.y, size.x, size.y}, {0, band.top, band.width, band.height})) {
        const uint32_t pixel =
            picture.at((at.x - low.x) * picture.width() / size.x, (at.y - low.y) * picture.height() / size.y);
        band.pixels[static_cast<ptrdiff_t>(at.y - band.top) * band.width + at.x] =
            tile.stale ? (pixel >> 1 & 0x7f7f7f) + half_paper : pixel;
    }
}

void draw_star(const Canvas& canvas, Vec centre, StarState star) {
    constexpr Colour gold = rgb(0xffc83d);
    std::array<Vec, 10> points;
    for (int i = 0; i < 10; ++i) points[i] = centre + heading((i / 5.0 - 0.5) * std::numbers::pi) * (i % 2 ? 3.2 : 7.5);
    canvas.disc(centre, 10, screen_colours.paper);
    canvas.polygon(points, star == StarState::these_settings ? std::optional(gold) : std::nullopt, Pen{gold, 1});
}

}  // namespace

Picture paint_thumbnail(const Dungeon& dungeon, LevelRange levels, Point size) {
    const int count = std::min(4, std::min(levels.last + 1, dungeon.level_count()) - levels.first);
    if (count > 0 && dungeon.level(levels.first).lattice) return paint_slots(dungeon, levels.first, size);
    Drawing drawing{.page = {0, 0, size.x, size.y}, .paper = thumbnail_rock};
    const Point each{count > 1 ? size.x / 2 : size.x, count > 2 ? size.y / 2 : size.y};
    for (int i = 0; i < count; ++i)
        draw_outline(drawing, dungeon, levels.first + i, {i % 2 * each.x, i / 2 * each.y, each.x, each.y});
    return paint(drawing, viewport_of(drawing.page, 1));
}

Values bare_view(Values view) {
    for (const char* name : {"title", "legend", "labels", "notes", "scale", "compass", "grid", "transparent"})
        view[name] = false;
    return view;
}

ThumbnailLayout::ThumbnailLayout(Rect sheet, int wanted_width)
    : corner_(sheet.corner() + Point{tile_gap, tile_gap / 2}),
      columns_(std::max(1, (sheet.w + wanted_width / 2) / wanted_width)),
      rows_(std::max(1, (sheet.h + wanted_width * 2 / 5) / (wanted_width * 3 / 4 + caption_height))) {
    pitch_ = {std::max(16, (sheet.w - tile_gap) / columns_), std::max(36, (sheet.h - tile_gap / 2) / rows_)};
}

Rect ThumbnailLayout::tile(int index) const {
    return {corner_.x + index % columns_ * pitch_.x, corner_.y + index / columns_ * pitch_.y, pitch_.x - tile_gap,
            pitch_.y - 2};
}

Rect ThumbnailLayout::picture(int index) const {
    const Rect whole = tile(index);
    return {whole.x, whole.y, whole.w, whole.h - caption_height};
}

Rect ThumbnailLayout::star(int index) const {
    return {tile(index).right() - 24, tile(index).y, 24, 24};
}

PlotDrawer contact_sheet(std::vector<Thumbnail> tiles, int wanted_width) {
    return [tiles = std::move(tiles), wanted_width](Drawing& drawing, Rect sheet, const ChartColours& colours) {
        const ThumbnailLayout tiling(sheet, wanted_width);
        const Canvas canvas(drawing);
        for (int i = 0; i < std::min(tiling.count(), static_cast<int>(tiles.size())); ++i) {
            const Thumbnail& tile = tiles[i];
            const Rect box = tiling.picture(i);
            if (tile.picture) {
                drawing.add(
                    RasterLayer{[tile, box, paper = colours.paper](const PixelBand& band, const Viewport& viewport) {
                        lay_picture(band, viewport, tile, box, paper);
                    }});
            } else {
                canvas.box(vec(box.corner()), far_corner(box), colours.field);
            }
            const double line = box.bottom() + caption_height / 2.0;
            const double taken = std::min<double>(label_width(tile.caption, small_text_size), box.w - 4);
            draw_text(drawing,
                      {tile.caption, {box.x + 2.0, line}, small_text_size, colours.text, Typeface::sans, Align::left},
                      taken);
            draw_text(
                drawing,
                {tile.detail, {box.right() - 2.0, line}, small_text_size, colours.faint, Typeface::sans, Align::right},
                box.w - taken - 9);
            if (tile.star != StarState::none) draw_star(canvas, centre_of(tiling.star(i)), tile.star);
        }
    };
}

}  // namespace undercroft::plots
