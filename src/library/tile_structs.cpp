#include "library/tile_structs.hpp"

#include <vector>

#include "library/plain_fields.hpp"

namespace undercroft::library {
namespace {

constexpr bool has_number(TileKind kind, int number) {
    return static_cast<int>(kind) == number;
}

static_assert(has_number(TileKind::wall, UNDERCROFT_TILE_WALL) && has_number(TileKind::floor, UNDERCROFT_TILE_FLOOR) &&
              has_number(TileKind::door, UNDERCROFT_TILE_DOOR) && has_number(TileKind::grate, UNDERCROFT_TILE_GRATE) &&
              has_number(TileKind::stairs, UNDERCROFT_TILE_STAIRS) && names_of(TileKind{}).size() == 5);

template <class Item>
int32_t count_before(const Dungeon& dungeon, int level, std::vector<Item> Level::*list) {
    int32_t count = 0;
    for (int above = 0; above < level; ++above) count += count_of(dungeon.level(above).*list);
    return count;
}

template <class IndexOf>
const undercroft_tile_area* tile_areas(const std::vector<Rect>& rects, Arena& arena, const IndexOf& index_of) {
    const auto areas = arena.array<undercroft_tile_area>(rects.size());
    for (int32_t i = 0; i < count_of(rects); ++i) areas[i] = {index_of(i), c_rect(rects[i])};
    return areas.data();
}

void add_planes(const TileGrid& grid, int32_t first_room, Arena& arena, undercroft_tiles& made) {
    const size_t count = static_cast<size_t>(made.width) * made.height;
    uint8_t* const kinds = arena.array<uint8_t>(count).data();
    uint8_t* const walkable = arena.array<uint8_t>(count).data();
    uint8_t* const bridges = arena.array<uint8_t>(count).data();
    uint8_t* const terrain = arena.array<uint8_t>(count).data();
    int32_t* const rooms = arena.array<int32_t>(count).data();
    size_t i = 0;
    for (int y = 0; y < made.height; ++y) {
        for (int x = 0; x < made.width; ++x, ++i) {
            const GridTile tile = grid.tiles[Point{x, y}];
            const RoomId room = tile.kind == TileKind::wall ? -1 : grid.room_at({x, y});
            kinds[i] = static_cast<uint8_t>(tile.kind);
            walkable[i] = tile.is_walkable();
            bridges[i] = tile.crossing == TileCrossing::bridge;
            terrain[i] = tile.terrain ? static_cast<uint8_t>(*tile.terrain) + 1 : 0;
            rooms[i] = room < 0 ? UNDERCROFT_NONE : first_room + room;
        }
    }
    made.kinds = kinds;
    made.walkable = walkable;
    made.bridges = bridges;
    made.terrain = terrain;
    made.rooms = rooms;
}

}  // namespace

undercroft_tiles tiles_struct(const Dungeon& dungeon, int level, const TileGridSettings& settings, Arena& arena) {
    const TileGrid grid = tile_grid_of(dungeon, level, settings);
    const std::vector<StairsEnd> ends = stairs_on(dungeon, level);
    const int32_t first_opening = count_before(dungeon, level, &Level::openings);
    const int32_t first_feature = count_before(dungeon, level, &Level::features);
    const auto terrain_kinds = arena.array<const char*>(names_of(TerrainKind{}).size() + 1);
    terrain_kinds[0] = "";
    for (size_t i = 1; i < terrain_kinds.size(); ++i) terrain_kinds[i] = word(static_cast<TerrainKind>(i - 1));
    const auto same = [](int32_t start) { return start; };

    undercroft_tiles made{
        .width = grid.layout.tiles().w,
        .height = grid.layout.tiles().h,
        .cells = c_rect(grid.layout.cells()),
        .column_starts = arena.converted(grid.layout.columns.starts, same),
        .row_starts = arena.converted(grid.layout.rows.starts, same),
        .terrain_kinds = terrain_kinds.data(),
        .terrain_kind_count = count_of(terrain_kinds),
        .openings = tile_areas(grid.openings, arena, [&](int32_t i) { return first_opening + i; }),
        .opening_count = count_of(grid.openings),
        .stairs = tile_areas(grid.stairs, arena,
                             [&](int32_t i) { return static_cast<int32_t>(ends[i].stairs - dungeon.stairs.data()); }),
        .stairs_count = count_of(grid.stairs),
        .features = tile_areas(grid.features, arena, [&](int32_t i) { return first_feature + i; }),
        .feature_count = count_of(grid.features)};
    add_planes(grid, count_before(dungeon, level, &Level::rooms), arena, made);
    return made;
}

}  // namespace undercroft::library
