#include "io/export/tabletop/tabletop.hpp"
#include "io/tiles/made_tilesets.hpp"
#include "io/tiles/tile_map.hpp"
#include "support/window.hpp"

namespace undercroft::test::tiling {
namespace {

/// As Tiled itself draws the floor and the walls.
Picture drawn_by_tiled(const Scratch& folder, const std::string& name) {
    ChildProcess program(
        {"tmxrasterizer", "--no-smoothing", "--show-layer", "floor", "--show-layer", "walls", name, "drawn.png"},
        {"QT_QPA_PLATFORM=offscreen", "XDG_RUNTIME_DIR=" + folder.path().string()}, folder.path());
    REQUIRE(program.finish() == 0);
    return read_png(folder / "drawn.png");
}

/// An edge or a corner is wall exactly where all the tiles that share it are. These sets draw lava and the like as
/// wall.
int wrong_pixels(const Picture& picture, const TileGrid& grid, MadeSet kind, Rect tiles) {
    REQUIRE(picture.width() == 3 * grid.tiles.area().w);
    REQUIRE(picture.height() == 3 * grid.tiles.area().h);
    int wrong = 0;
    for (const Point at : tiles) {
        for (size_t i = 0; i < wang_pixels.size(); ++i) {
            if (!is_blob(kind) && (i % 2 == 0) != (kind == MadeSet::edge)) continue;
            bool is_wall = true;
            for (const Point other : united(cell_rect(at), cell_rect(at + wang_pixels[i] - Point{1, 1}))) {
                const GridTile tile = grid.tiles.at(other);
                is_wall = is_wall && (tile.kind == TileKind::wall ||
                                      !GridTile{TileKind::floor, tile.terrain, tile.crossing}.is_walkable());
            }
            const Point pixel = at * 3 + wang_pixels[i];
            wrong += (picture.at(pixel.x, pixel.y) | 0xff000000) != (is_wall ? wall_pixel : floor_pixel);
        }
    }
    return wrong;
}

void check_drawing(const std::string& recipe, MadeSet kind, const std::string& file, Values view = {}) {
    CAPTURE(recipe, name_of(kind), file);
    const Scratch folder;
    const std::string tileset = make_tileset(folder, kind);
    view["tileset"] = tileset;
    const Dungeon dungeon = dungeon_of(recipe, 2, view);
    const ExportPlan plan = plan_first_level(dungeon, folder / file);
    for (const WrittenFile& written : run_export(plan)) {
        for (const std::string& warning : written.notes.warnings)
            CHECK_THAT(warning, !Contains("wall at") && !Contains("lone"));
    }
    const TileGrid grid =
        tile_grid_of(dungeon, 0, tiles::grid_settings_for(tiles::read_tileset(tileset), tile_schema().read(view)),
                     exported_cells(dungeon.level(0)));
    CHECK(wrong_pixels(drawn_by_tiled(folder, file), grid, kind, grid.tiles.area()) == 0);
}

}  // namespace

TEST_CASE("tile map: tmxrasterizer draws every technique with no wrong corner", "[tiles]") {
    const std::string recipe = GENERATE(from_range(varied_recipes()));
    check_drawing(recipe, MadeSet::corner, "map.tmx");
    check_drawing(recipe, MadeSet::blob, "map.tmx");
}

TEST_CASE("tile map: and so it does with turned tiles, edge sets, wide cells, JSON and packed layers", "[tiles]") {
    check_drawing("cave", MadeSet::turned_corner, "map.tmx");
    check_drawing("cave", MadeSet::turned_blob, "map.tmj");
    check_drawing("classic", MadeSet::edge, "map.tmx");
    check_drawing("classic", MadeSet::corner, "map.tmj", {{"tiles_per_cell", 4}});

    const Scratch folder;
    const std::string tileset = make_tileset(folder, MadeSet::turned_blob);
    Dungeon wide{.recipe = completed({.technique = "blank", .view = {{"tileset", tileset}}})};
    wide.add_level({.width = 1100, .height = 1000, .rooms = {{.rects = {{1090, 990, 4, 3}}}}});
    for (const char* file : {"wide.tmx", "wide.tmj"}) {
        run_export(plan_first_level(wide, folder / file));
        CHECK_THAT(content_of(folder / file), Contains("zlib"));
        CHECK(wrong_pixels(drawn_by_tiled(folder, file), tile_grid_of(wide, 0), MadeSet::blob, {1080, 980, 20, 20}) ==
              0);
    }
}

}  // namespace undercroft::test::tiling
