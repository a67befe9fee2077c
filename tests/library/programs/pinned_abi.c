/* The ABI as released: each field's type, and its offset with 64-bit and with 32-bit pointers. This file compiles only
 * while undercroft.h agrees. When a struct gains a field at its end, add a line and raise the struct's size and
 * UNDERCROFT_ABI. Any other change here breaks programs that are already built. */
#include <undercroft/undercroft.h>

#define BY_POINTER(wide, narrow) (sizeof(void*) == 8 ? (wide) : (narrow))
#define SIZE(name, wide, narrow) _Static_assert(sizeof(undercroft_##name) == BY_POINTER(wide, narrow), #name)
#define FIELD(name, field, type, wide, narrow)                                                         \
    _Static_assert(offsetof(undercroft_##name, field) == BY_POINTER(wide, narrow) &&                   \
                       __builtin_types_compatible_p(__typeof__(((undercroft_##name*)0)->field), type), \
                   #name "." #field)

_Static_assert(UNDERCROFT_ABI == 1 && UNDERCROFT_NONE == -1 && UNDERCROFT_NO_FIGURE == -2147483647 - 1, "constants");
_Static_assert(UNDERCROFT_TILE_WALL == 0 && UNDERCROFT_TILE_FLOOR == 1 && UNDERCROFT_TILE_DOOR == 2 &&
                   UNDERCROFT_TILE_GRATE == 3 && UNDERCROFT_TILE_STAIRS == 4,
               "tiles");

SIZE(point, 8, 8);
FIELD(point, x, int32_t, 0, 0);
FIELD(point, y, int32_t, 4, 4);

SIZE(rect, 16, 16);
FIELD(rect, x, int32_t, 0, 0);
FIELD(rect, y, int32_t, 4, 4);
FIELD(rect, width, int32_t, 8, 8);
FIELD(rect, height, int32_t, 12, 12);

SIZE(wall, 16, 16);
FIELD(wall, from, undercroft_point, 0, 0);
FIELD(wall, to, undercroft_point, 8, 8);

SIZE(half_cell, 16, 12);
FIELD(half_cell, at, undercroft_point, 0, 0);
FIELD(half_cell, floor, const char*, 8, 8);

SIZE(position, 16, 16);
FIELD(position, x, double, 0, 0);
FIELD(position, y, double, 8, 8);

SIZE(ring, 16, 8);
FIELD(ring, corners, const undercroft_position*, 0, 0);
FIELD(ring, corner_count, int32_t, 8, 4);

SIZE(pair, 16, 8);
FIELD(pair, name, const char*, 0, 0);
FIELD(pair, value, const char*, 8, 4);

SIZE(tile_area, 20, 20);
FIELD(tile_area, index, int32_t, 0, 0);
FIELD(tile_area, tiles, undercroft_rect, 4, 4);

SIZE(request, 56, 36);
FIELD(request, abi, int32_t, 0, 0);
FIELD(request, has_seed, int32_t, 4, 4);
FIELD(request, seed, uint32_t, 8, 8);
FIELD(request, param_count, int32_t, 12, 12);
FIELD(request, params, const undercroft_pair*, 16, 16);
FIELD(request, recipe, const char*, 24, 20);
FIELD(request, recipe_length, size_t, 32, 24);
FIELD(request, text, const char*, 40, 28);
FIELD(request, text_length, size_t, 48, 32);

SIZE(summary, 80, 60);
FIELD(summary, name, const char*, 0, 0);
FIELD(summary, story, const char*, 8, 4);
FIELD(summary, technique, const char*, 16, 8);
FIELD(summary, seed, uint32_t, 24, 12);
FIELD(summary, start, int32_t, 28, 16);
FIELD(summary, goal, int32_t, 32, 20);
FIELD(summary, level_count, int32_t, 36, 24);
FIELD(summary, room_count, int32_t, 40, 28);
FIELD(summary, opening_count, int32_t, 44, 32);
FIELD(summary, stairs_count, int32_t, 48, 36);
FIELD(summary, feature_count, int32_t, 52, 40);
FIELD(summary, terrain_count, int32_t, 56, 44);
FIELD(summary, place_count, int32_t, 60, 48);
FIELD(summary, keys, const int32_t*, 64, 52);
FIELD(summary, key_count, int32_t, 72, 56);

SIZE(level, 16, 16);
FIELD(level, width, int32_t, 0, 0);
FIELD(level, height, int32_t, 4, 4);
FIELD(level, side_view, int32_t, 8, 8);
FIELD(level, place, int32_t, 12, 12);

SIZE(walls, 16, 8);
FIELD(walls, items, const undercroft_wall*, 0, 0);
FIELD(walls, count, int32_t, 8, 4);

SIZE(room, 168, 88);
FIELD(room, level, int32_t, 0, 0);
FIELD(room, corridor, int32_t, 4, 4);
FIELD(room, rects, const undercroft_rect*, 8, 8);
FIELD(room, rect_count, int32_t, 16, 12);
FIELD(room, halves, const undercroft_half_cell*, 24, 16);
FIELD(room, half_count, int32_t, 32, 20);
FIELD(room, outline, const undercroft_ring*, 40, 24);
FIELD(room, ring_count, int32_t, 48, 28);
FIELD(room, keywords, const char* const*, 56, 32);
FIELD(room, keyword_count, int32_t, 64, 36);
FIELD(room, roles, const char* const*, 72, 40);
FIELD(room, role_count, int32_t, 80, 44);
FIELD(room, details, const undercroft_pair*, 88, 48);
FIELD(room, detail_count, int32_t, 96, 52);
FIELD(room, label, const char*, 104, 56);
FIELD(room, design, const char*, 112, 60);
FIELD(room, purpose, const char*, 120, 64);
FIELD(room, description, const char*, 128, 68);
FIELD(room, shape, const char*, 136, 72);
FIELD(room, floor, const char*, 144, 76);
FIELD(room, walls, const char*, 152, 80);
FIELD(room, node, const char*, 160, 84);

SIZE(opening, 96, 76);
FIELD(opening, level, int32_t, 0, 0);
FIELD(opening, from, undercroft_point, 4, 4);
FIELD(opening, to, undercroft_point, 12, 12);
FIELD(opening, room, int32_t, 20, 20);
FIELD(opening, other_room, int32_t, 24, 24);
FIELD(opening, key, int32_t, 28, 28);
FIELD(opening, barred_side, int32_t, 32, 32);
FIELD(opening, one_way, int32_t, 36, 36);
FIELD(opening, stays_open, int32_t, 40, 40);
FIELD(opening, spends, int32_t, 44, 44);
FIELD(opening, kind, const char*, 48, 48);
FIELD(opening, style, const char*, 56, 52);
FIELD(opening, barrier, const char*, 64, 56);
FIELD(opening, material, const char*, 72, 60);
FIELD(opening, details, const undercroft_pair*, 80, 64);
FIELD(opening, detail_count, int32_t, 88, 68);
FIELD(opening, keyless_lock, int32_t, 92, 72);

SIZE(stairs, 112, 84);
FIELD(stairs, down, int32_t, 0, 0);
FIELD(stairs, room, int32_t, 4, 4);
FIELD(stairs, place, undercroft_rect, 8, 8);
FIELD(stairs, to_room, int32_t, 24, 24);
FIELD(stairs, to_place, undercroft_rect, 28, 28);
FIELD(stairs, key, int32_t, 44, 44);
FIELD(stairs, one_way, int32_t, 48, 48);
FIELD(stairs, stays_open, int32_t, 52, 52);
FIELD(stairs, spends, int32_t, 56, 56);
FIELD(stairs, trapdoor, const char*, 64, 60);
FIELD(stairs, style, const char*, 72, 64);
FIELD(stairs, barrier, const char*, 80, 68);
FIELD(stairs, material, const char*, 88, 72);
FIELD(stairs, details, const undercroft_pair*, 96, 76);
FIELD(stairs, detail_count, int32_t, 104, 80);

SIZE(stats, 152, 96);
FIELD(stats, count, int32_t, 0, 0);
FIELD(stats, xp, int32_t, 4, 4);
FIELD(stats, ac, int32_t, 8, 8);
FIELD(stats, descending_ac, int32_t, 12, 12);
FIELD(stats, hp, int32_t, 16, 16);
FIELD(stats, morale, int32_t, 20, 20);
FIELD(stats, notice_dc, int32_t, 24, 24);
FIELD(stats, dc, int32_t, 28, 28);
FIELD(stats, disarm_dc, int32_t, 32, 32);
FIELD(stats, worth, int32_t, 36, 36);
FIELD(stats, kind, const char*, 40, 40);
FIELD(stats, line, const char*, 48, 44);
FIELD(stats, profile, const char*, 56, 48);
FIELD(stats, cr, const char*, 64, 52);
FIELD(stats, hit_dice, const char*, 72, 56);
FIELD(stats, speed, const char*, 80, 60);
FIELD(stats, attack, const char*, 88, 64);
FIELD(stats, saves, const char*, 96, 68);
FIELD(stats, trait, const char*, 104, 72);
FIELD(stats, save, const char*, 112, 76);
FIELD(stats, damage, const char*, 120, 80);
FIELD(stats, unit, const char*, 128, 84);
FIELD(stats, extras, const undercroft_pair*, 136, 88);
FIELD(stats, extra_count, int32_t, 144, 92);

SIZE(feature, 112, 76);
FIELD(feature, room, int32_t, 0, 0);
FIELD(feature, place, undercroft_rect, 4, 4);
FIELD(feature, key, int32_t, 20, 20);
FIELD(feature, obstacle, int32_t, 24, 24);
FIELD(feature, light, int32_t, 28, 28);
FIELD(feature, kind, const char*, 32, 32);
FIELD(feature, role, const char*, 40, 36);
FIELD(feature, label, const char*, 48, 40);
FIELD(feature, description, const char*, 56, 44);
FIELD(feature, facing, const char*, 64, 48);
FIELD(feature, key_kind, const char*, 72, 52);
FIELD(feature, stats, const undercroft_stats*, 80, 56);
FIELD(feature, details, const undercroft_pair*, 88, 60);
FIELD(feature, detail_count, int32_t, 96, 64);
FIELD(feature, offset, undercroft_point, 100, 68);

SIZE(terrain, 40, 24);
FIELD(terrain, level, int32_t, 0, 0);
FIELD(terrain, key, int32_t, 4, 4);
FIELD(terrain, kind, const char*, 8, 8);
FIELD(terrain, facing, const char*, 16, 12);
FIELD(terrain, rects, const undercroft_rect*, 24, 16);
FIELD(terrain, rect_count, int32_t, 32, 20);

SIZE(place, 48, 36);
FIELD(place, within, int32_t, 0, 0);
FIELD(place, entrance, int32_t, 4, 4);
FIELD(place, first_level, int32_t, 8, 8);
FIELD(place, level_count, int32_t, 12, 12);
FIELD(place, start, int32_t, 16, 16);
FIELD(place, goal, int32_t, 20, 20);
FIELD(place, name, const char*, 24, 24);
FIELD(place, handle, const char*, 32, 28);
FIELD(place, story, const char*, 40, 32);

SIZE(tiles, 144, 84);
FIELD(tiles, width, int32_t, 0, 0);
FIELD(tiles, height, int32_t, 4, 4);
FIELD(tiles, kinds, const uint8_t*, 8, 8);
FIELD(tiles, walkable, const uint8_t*, 16, 12);
FIELD(tiles, bridges, const uint8_t*, 24, 16);
FIELD(tiles, terrain, const uint8_t*, 32, 20);
FIELD(tiles, rooms, const int32_t*, 40, 24);
FIELD(tiles, cells, undercroft_rect, 48, 28);
FIELD(tiles, column_starts, const int32_t*, 64, 44);
FIELD(tiles, row_starts, const int32_t*, 72, 48);
FIELD(tiles, terrain_kinds, const char* const*, 80, 52);
FIELD(tiles, terrain_kind_count, int32_t, 88, 56);
FIELD(tiles, openings, const undercroft_tile_area*, 96, 60);
FIELD(tiles, opening_count, int32_t, 104, 64);
FIELD(tiles, stairs, const undercroft_tile_area*, 112, 68);
FIELD(tiles, stairs_count, int32_t, 120, 72);
FIELD(tiles, features, const undercroft_tile_area*, 128, 76);
FIELD(tiles, feature_count, int32_t, 136, 80);

SIZE(warnings, 16, 8);
FIELD(warnings, items, const char* const*, 0, 0);
FIELD(warnings, count, int32_t, 8, 4);

SIZE(failure, 24, 12);
FIELD(failure, cause, const char*, 0, 0);
FIELD(failure, warnings, const char* const*, 8, 4);
FIELD(failure, warning_count, int32_t, 16, 8);

/* A declaration that differs from the header's does not compile. The library must export exactly these. */
undercroft_dungeon* undercroft_generate(const undercroft_request*);
void undercroft_free(undercroft_dungeon*);
const char* undercroft_error(void);
const undercroft_failure* undercroft_last_failure(void);
const char* undercroft_version(void);
const undercroft_summary* undercroft_summary_of(const undercroft_dungeon*);
const undercroft_level* undercroft_level_at(const undercroft_dungeon*, int32_t);
const undercroft_room* undercroft_room_at(const undercroft_dungeon*, int32_t);
const undercroft_opening* undercroft_opening_at(const undercroft_dungeon*, int32_t);
const undercroft_stairs* undercroft_stairs_at(const undercroft_dungeon*, int32_t);
const undercroft_feature* undercroft_feature_at(const undercroft_dungeon*, int32_t);
const undercroft_terrain* undercroft_terrain_at(const undercroft_dungeon*, int32_t);
const undercroft_place* undercroft_place_at(const undercroft_dungeon*, int32_t);
const undercroft_walls* undercroft_walls_of(const undercroft_dungeon*, int32_t);
const undercroft_tiles* undercroft_tiles_of(const undercroft_dungeon*, int32_t, int32_t, int32_t, int32_t);
const undercroft_warnings* undercroft_warnings_of(const undercroft_dungeon*);
const char* undercroft_json_of(const undercroft_dungeon*);
