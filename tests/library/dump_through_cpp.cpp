#include <optional>

#include "library/dumps.hpp"

template <class T>
struct nlohmann::adl_serializer<std::optional<T>> {
    static void to_json(nlohmann::json& out, const std::optional<T>& value) {
        if (value) out = *value;
    }
};

// NOLINTBEGIN(bugprone-macro-parentheses)
#define DUMPED(Type, ...)                                                               \
    inline void to_json(nlohmann::json& nlohmann_json_j, const Type& nlohmann_json_t) { \
        NLOHMANN_JSON_EXPAND(NLOHMANN_JSON_PASTE(NLOHMANN_JSON_TO, __VA_ARGS__))        \
    }
// NOLINTEND(bugprone-macro-parentheses)

namespace undercroft::api {

DUMPED(Point, x, y)
DUMPED(Rect, x, y, width, height)
DUMPED(Wall, from, to)
DUMPED(HalfCell, at, floor)
DUMPED(Position, x, y)
DUMPED(Pair, name, value)
DUMPED(TileArea, index, tiles)
DUMPED(TileGrid, width, height, terrain_kinds, cells, column_starts, row_starts, openings, stairs, features)
DUMPED(Level, width, height, side_view, place)
DUMPED(Room, level, corridor, rects, halves, label, keywords, design, purpose, description, shape, outline, floor,
       walls, node, roles, details)
DUMPED(Opening, level, from, to, kind, room, other_room, key, barred_side, style, barrier, one_way, stays_open, spends,
       material, details, keyless_lock)
DUMPED(Stairs, down, room, place, to_room, to_place, trapdoor, key, style, barrier, one_way, stays_open, spends,
       material, details)
DUMPED(Stats, kind, line, profile, count, cr, xp, hit_dice, ac, descending_ac, hp, speed, attack, saves, morale, trait,
       extras, notice_dc, dc, disarm_dc, save, damage, worth, unit)
DUMPED(Feature, kind, room, place, key, label, facing, key_kind, role, description, obstacle, light, stats, details,
       offset)
DUMPED(Terrain, kind, level, rects, key, facing)
DUMPED(Place, name, handle, story, within, entrance, first_level, level_count, start, goal)
DUMPED(Dungeon, name, levels, rooms, openings, stairs, features, start, goal, json, terrain, places, story, technique,
       seed, keys)

}  // namespace undercroft::api

#undef DUMPED

namespace undercroft::test {

Dump dump_through_cpp(const std::string& recipe, api::Options options) {
    options.tiles = {.tiles_per_cell = 2};
    const api::Result result = api::generate(recipe, options);
    if (!result.dungeon) return result.error;
    Dump dump = *result.dungeon;
    dump["warnings"] = result.warnings;
    for (const api::Level& level : result.dungeon->levels) dump["walls"].push_back(level.walls);
    const api::TileGrid& grid = result.dungeon->levels.back().tiles.value();
    Dump& tiles = dump["tiles"] = grid;
    for (const char* plane : {"kinds", "walkable", "bridges", "terrain", "rooms"}) tiles[plane] = Dump::array();
    for (const api::Tile& tile : grid.tiles) {
        tiles["kinds"].push_back(tile.kind);
        tiles["walkable"].push_back(tile.walkable);
        tiles["bridges"].push_back(tile.bridge);
        tiles["terrain"].push_back(tile.terrain);
        tiles["rooms"].push_back(tile.room.value_or(UNDERCROFT_NONE));
    }
    return dump;
}

}  // namespace undercroft::test
