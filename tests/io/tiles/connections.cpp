#include <map>

#include "io/export/tabletop/tabletop.hpp"
#include "io/tiles/made_tilesets.hpp"
#include "io/tiles/own/own_tileset.hpp"
#include "io/tiles/tile_map.hpp"
#include "model/terrain_plan.hpp"

namespace undercroft::test::tiling {
namespace {

std::string tiles_as_text(const Level& level, const TileGridSettings& settings = {}) {
    Dungeon dungeon;
    dungeon.add_level(level);
    const TileGrid grid = tile_grid_of(dungeon, 0, settings, level.floor_bounds());
    std::string text;
    for (const Point at : grid.tiles.area()) {
        if (at.x == 0) text += '\n';
        const GridTile tile = grid.tiles[at];
        text += tile.kind == TileKind::floor && !tile.is_walkable() ? '~' : "#.+=>"[static_cast<size_t>(tile.kind)];
    }
    return text;
}

/// Numbers from 1 the pieces that `joins(from, to)` makes of the places that `is_open`.
template <class IsOpen, class Joins>
Grid<int> pieces_of(Rect area, const IsOpen& is_open, const Joins& joins) {
    Grid<int> pieces(area);
    int count = 0;
    for (const Point first : area) {
        if (pieces[first] != 0 || !is_open(first)) continue;
        pieces[first] = ++count;
        for (std::vector<Point> waiting{first}; !waiting.empty();) {
            const Point from = waiting.back();
            waiting.pop_back();
            for (const Point to : intersection(cell_rect(from).grown(1), area)) {
                if (pieces[to] != 0 || !is_open(to) || !joins(from, to)) continue;
                pieces[to] = count;
                waiting.push_back(to);
            }
        }
    }
    return pieces;
}

Grid<int> pieces_of_cells(const Level& level, OpeningFilter is_open) {
    const FloorPlan plan(level, is_open);
    const TerrainPlan terrain(level);
    return pieces_of(
        plan.area(), [&](Point at) { return plan.room_at(at) != FloorPlan::rock && terrain.at(at).is_passable(); },
        [&](Point from, Point to) {
            const Edge edge{from, side_of(to - from)};
            return manhattan(from, to) == 1 && plan.room_along(edge) >= 0 && plan.room_beyond(edge) >= 0 &&
                   (plan.room_at(from) == plan.room_at(to) || plan.has_opening(edge));
        });
}

/// How many cells lie in other pieces as tiles than they do as cells.
int misjoined_cells(const Level& level, const TileLayout& layout, const std::string& tmx, bool doors_open,
                    bool diagonals) {
    const Rect area = layout.tiles();
    const auto covered_by = [&](std::initializer_list<const char*> layers) {
        Grid<uint8_t> covered(area);
        for (const char* name : layers) {
            const std::vector<uint32_t> ids = layer_of(tmx, name);
            REQUIRE((ids.empty() || std::ssize(ids) == area.area()));
            for (int i = 0; i < std::ssize(ids); ++i) covered[{i % area.w, i / area.w}] |= ids[i] != 0;
        }
        return covered;
    };
    const Grid<uint8_t> barred = covered_by({"walls", "grates", "deep_water", "lava", "chasm"});
    const Grid<uint8_t> doors = covered_by({"doors"});
    const Grid<uint8_t> grates = covered_by({"grates"});
    const Grid<int> tiles = pieces_of(
        area, [&](Point at) { return barred[at] == 0 && (doors_open || doors[at] == 0); },
        [&](Point from, Point to) { return diagonals || manhattan(from, to) == 1; });
    const OpeningFilter any = [](const Opening& opening) { return opening.is_passable(); };
    const OpeningFilter plain = [](const Opening& opening) {
        return opening.other && opening.kind == OpeningKind::open && !opening.key && !opening.passing.one_way;
    };
    const Grid<int> cells = pieces_of_cells(level, doors_open ? any : plain);
    std::map<int, int> as_tiles{{0, 0}};
    std::map<int, int> as_cells{{0, 0}};
    int wrong = 0;
    for (const Point cell : cells.area()) {
        int piece = 0;
        bool holds_door = false;
        for (const Point at : layout.tiles_of(cell_rect(cell))) {
            piece = std::max(piece, tiles.at(at));
            holds_door = holds_door || doors.at(at) != 0 || grates.at(at) != 0;
        }
        if (piece == 0 && holds_door) continue;
        wrong += as_tiles.try_emplace(cells[cell], piece).first->second != piece ||
                 as_cells.try_emplace(piece, cells[cell]).first->second != cells[cell];
    }
    return wrong + std::ranges::max(tiles.cells()) + 1 - static_cast<int>(as_cells.size());
}

}  // namespace

TEST_CASE("tile grid: a wall between two floors gets a column, and a door between two walls needs none", "[tiles]") {
    Level level = level_from({"          ", " aabb     ", " aabb00cc ", " aabb  cc "});
    level.openings = {{{3, 2}, {3, 3}, OpeningKind::door, 0, 1},
                      {{5, 2}, {5, 3}, OpeningKind::open, 1, 3},
                      {{7, 2}, {7, 3}, OpeningKind::grate, 3, 2}};
    CHECK(tiles_as_text(level) == R"(
###########
#..#..#####
#..+...=..#
#..#..##..#
###########)");
}

TEST_CASE("tile grid: floors that touch at a corner are parted", "[tiles]") {
    CHECK(tiles_as_text(level_from({"   ", " a ", "  b"})) == "\n#####\n#.###\n###.#\n#####");
}

TEST_CASE("tile grid: a half cell slants once it is several tiles across", "[tiles]") {
    const Level level{.width = 3, .height = 3, .rooms = {{.halves = {{{1, 1}, CellCut::nw}}}}};
    CHECK_THAT(tiles_as_text(level, {.tiles_per_cell = 3}), Contains("\n###...###\n###..####\n###.#####\n"));
    CHECK_THROWS_WITH(tiles_as_text(level, {.tiles_per_cell = 9}), Contains("1 to 8 tiles"));
}

TEST_CASE("tile map: its walkable tiles join exactly as the dungeon's cells do", "[tiles]") {
    const std::string name = GENERATE(from_range(varied_recipes()));
    const Scratch folder;
    const std::string corners = make_tileset(folder, MadeSet::corner);
    const bool is_large = built_in(name)->technique == "regions";
    for (int seed = 1; seed <= (is_large ? 4 : 30); ++seed) {
        CAPTURE(name, seed);
        const bool is_ours = seed % 4 != 0;
        const Dungeon dungeon = dungeon_of(name, seed,
                                           {{"tileset", is_ours ? "" : corners},
                                            {"tiles_per_cell", seed % 5 == 0 ? 3 : 1},
                                            {"even_tiles", seed % 7 == 0}});
        const Level& level = dungeon.level(0);
        const TileSettings settings = tile_schema().read(dungeon.recipe.view);
        const TileLayout layout = tile_layout_of(
            dungeon, 0,
            tiles::grid_settings_for(is_ours ? tiles::own_tileset() : tiles::read_tileset(corners), settings),
            exported_cells(level));
        const ExportPlan plan = plan_first_level(dungeon, folder / "map.tmx");
        const std::string tmx = plan.batches.at(0).plan.files.at(0).content();
        CHECK(misjoined_cells(level, layout, tmx, true, seed % 2 == 0 || seed % 3 == 0) == 0);
        // Only ours has a tile for every kind of door.
        if (is_ours) CHECK(misjoined_cells(level, layout, tmx, false, seed % 3 != 0) == 0);
    }
}

}  // namespace undercroft::test::tiling
