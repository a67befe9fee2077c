// The body of undercroft.hpp, which includes it: the structs of undercroft.h, field by field, as standard types.
// It is compiled into the game, so no C++ type crosses into the library and the structs are free to grow.
#pragma once

#include <undercroft/undercroft.h>

#include <memory>
#include <new>
#include <utility>

namespace undercroft::api {
namespace from_c {

inline std::optional<int> index(int32_t value) {
    return value == UNDERCROFT_NONE ? std::nullopt : std::optional<int>(value);
}

inline std::optional<int> figure(int32_t value) {
    return value == UNDERCROFT_NO_FIGURE ? std::nullopt : std::optional<int>(value);
}

inline int copy(int32_t value) {
    return value;
}

inline std::string copy(const char* text) {
    return text;
}

inline Point copy(undercroft_point c) {
    return {c.x, c.y};
}

inline Rect copy(undercroft_rect c) {
    return {c.x, c.y, c.width, c.height};
}

inline Wall copy(undercroft_wall c) {
    return {copy(c.from), copy(c.to)};
}

inline HalfCell copy(undercroft_half_cell c) {
    return {copy(c.at), c.floor};
}

inline Position copy(undercroft_position c) {
    return {c.x, c.y};
}

inline Pair copy(undercroft_pair c) {
    return {c.name, c.value};
}

inline TileArea copy(undercroft_tile_area c) {
    return {c.index, copy(c.tiles)};
}

inline std::vector<Position> copy(undercroft_ring c);

template <class Item>
auto copy(const Item* items, int32_t count) {
    std::vector<decltype(copy(*items))> list;
    list.reserve(static_cast<size_t>(count));
    for (int32_t i = 0; i < count; ++i) list.push_back(copy(items[i]));
    return list;
}

inline std::vector<Position> copy(undercroft_ring c) {
    return copy(c.corners, c.corner_count);
}

inline Level copy(const undercroft_level& c) {
    return {c.width, c.height, c.side_view != 0, {}, index(c.place), {}};
}

inline TileGrid copy(const undercroft_tiles& c) {
    const size_t count = static_cast<size_t>(c.width) * static_cast<size_t>(c.height);
    std::vector<Tile> tiles(count);
    for (size_t i = 0; i < count; ++i) {
        tiles[i] = {static_cast<TileKind>(c.kinds[i]), c.walkable[i] != 0, c.bridges[i] != 0, c.terrain[i],
                    index(c.rooms[i])};
    }
    return {c.width,
            c.height,
            std::move(tiles),
            copy(c.terrain_kinds, c.terrain_kind_count),
            copy(c.cells),
            copy(c.column_starts, c.cells.width),
            copy(c.row_starts, c.cells.height),
            copy(c.openings, c.opening_count),
            copy(c.stairs, c.stairs_count),
            copy(c.features, c.feature_count)};
}

inline Room copy(const undercroft_room& c) {
    return {c.level,
            c.corridor != 0,
            copy(c.rects, c.rect_count),
            copy(c.halves, c.half_count),
            c.label,
            copy(c.keywords, c.keyword_count),
            c.design,
            c.purpose,
            c.description,
            c.shape,
            copy(c.outline, c.ring_count),
            c.floor,
            c.walls,
            c.node,
            copy(c.roles, c.role_count),
            copy(c.details, c.detail_count)};
}

inline Opening copy(const undercroft_opening& c) {
    return {c.level,
            copy(c.from),
            copy(c.to),
            c.kind,
            c.room,
            index(c.other_room),
            index(c.key),
            index(c.barred_side),
            c.style,
            c.barrier,
            index(c.one_way),
            c.stays_open != 0,
            c.spends != 0,
            c.material,
            copy(c.details, c.detail_count),
            c.keyless_lock != 0};
}

inline Stairs copy(const undercroft_stairs& c) {
    return {c.down != 0,       c.room,
            copy(c.place),     index(c.to_room),
            copy(c.to_place),  c.trapdoor,
            index(c.key),      c.style,
            c.barrier,         index(c.one_way),
            c.stays_open != 0, c.spends != 0,
            c.material,        copy(c.details, c.detail_count)};
}

inline std::optional<Stats> copy(const undercroft_stats* c) {
    if (!c) return std::nullopt;
    return Stats{c->kind,
                 c->line,
                 c->profile,
                 figure(c->count),
                 c->cr,
                 figure(c->xp),
                 c->hit_dice,
                 figure(c->ac),
                 figure(c->descending_ac),
                 figure(c->hp),
                 c->speed,
                 c->attack,
                 c->saves,
                 figure(c->morale),
                 c->trait,
                 copy(c->extras, c->extra_count),
                 figure(c->notice_dc),
                 figure(c->dc),
                 figure(c->disarm_dc),
                 c->save,
                 c->damage,
                 figure(c->worth),
                 c->unit};
}

inline Feature copy(const undercroft_feature& c) {
    return {c.kind,
            c.room,
            copy(c.place),
            index(c.key),
            c.label,
            c.facing,
            c.key_kind,
            c.role,
            c.description,
            c.obstacle != 0,
            c.light,
            copy(c.stats),
            copy(c.details, c.detail_count),
            copy(c.offset)};
}

inline Terrain copy(const undercroft_terrain& c) {
    return {c.kind, c.level, copy(c.rects, c.rect_count), index(c.key), c.facing};
}

inline Place copy(const undercroft_place& c) {
    return {c.name,        c.handle,      c.story,        index(c.within), c.entrance,
            c.first_level, c.level_count, index(c.start), index(c.goal)};
}

template <class Item, class Made>
bool read_list(const undercroft_dungeon* from, const Item* (*item_at)(const undercroft_dungeon*, int32_t),
               int32_t count, std::vector<Made>& list) {
    list.reserve(static_cast<size_t>(count));
    for (int32_t i = 0; i < count; ++i) {
        const Item* item = item_at(from, i);
        if (!item) return false;
        list.push_back(copy(*item));
    }
    return true;
}

inline bool read_walls_and_tiles(const undercroft_dungeon* from, const Options& options, std::vector<Level>& levels) {
    int32_t number = 0;
    for (Level& level : levels) {
        const undercroft_walls* walls = undercroft_walls_of(from, number);
        if (!walls) return false;
        level.walls = copy(walls->items, walls->count);
        if (const auto& wanted = options.tiles) {
            const undercroft_tiles* tiles =
                undercroft_tiles_of(from, number, wanted->tiles_per_cell, wanted->wall_tiles, wanted->even);
            if (!tiles) return false;
            level.tiles = copy(*tiles);
        }
        ++number;
    }
    return true;
}

inline bool read_dungeon(const undercroft_dungeon* from, const Options& options, Dungeon& dungeon) {
    const undercroft_summary* c = undercroft_summary_of(from);
    const char* json = options.json ? undercroft_json_of(from) : "";
    if (!c || !json) return false;
    dungeon.name = c->name;
    dungeon.start = index(c->start);
    dungeon.goal = index(c->goal);
    dungeon.json = json;
    dungeon.story = c->story;
    dungeon.technique = c->technique;
    dungeon.seed = c->seed;
    dungeon.keys = copy(c->keys, c->key_count);
    return read_list(from, undercroft_level_at, c->level_count, dungeon.levels) &&
           read_list(from, undercroft_room_at, c->room_count, dungeon.rooms) &&
           read_list(from, undercroft_opening_at, c->opening_count, dungeon.openings) &&
           read_list(from, undercroft_stairs_at, c->stairs_count, dungeon.stairs) &&
           read_list(from, undercroft_feature_at, c->feature_count, dungeon.features) &&
           read_list(from, undercroft_terrain_at, c->terrain_count, dungeon.terrain) &&
           read_list(from, undercroft_place_at, c->place_count, dungeon.places) &&
           read_walls_and_tiles(from, options, dungeon.levels);
}

inline undercroft_dungeon* generated(std::string_view recipe, const Options& options) {
    std::vector<undercroft_pair> params;
    params.reserve(options.params.size());
    for (const auto& param : options.params) params.push_back({param.first.c_str(), param.second.c_str()});
    undercroft_request request{};
    request.abi = UNDERCROFT_ABI;
    request.has_seed = options.seed.has_value();
    request.seed = options.seed.value_or(0);
    request.param_count = static_cast<int32_t>(params.size());
    request.params = params.data();
    request.recipe = recipe.empty() ? "" : recipe.data();
    request.recipe_length = recipe.size();
    if (options.text) {
        request.text = options.text->c_str();
        request.text_length = options.text->size();
    }
    return undercroft_generate(&request);
}

inline Result result_of(std::string_view recipe, const Options& options) {
    const std::unique_ptr<undercroft_dungeon, void (*)(undercroft_dungeon*)> made(generated(recipe, options),
                                                                                  undercroft_free);
    const undercroft_warnings* warnings = made ? undercroft_warnings_of(made.get()) : nullptr;
    if (!warnings) {
        const undercroft_failure* failure = undercroft_last_failure();
        return {std::nullopt, failure->cause, copy(failure->warnings, failure->warning_count)};
    }
    Dungeon dungeon;
    if (!read_dungeon(made.get(), options, dungeon))
        return {std::nullopt, undercroft_error(), copy(warnings->items, warnings->count)};
    return {std::move(dungeon), {}, copy(warnings->items, warnings->count)};
}

}  // namespace from_c

inline Result generate(std::string_view recipe, const Options& options) {
#if defined(__cpp_exceptions) || defined(_CPPUNWIND)
    try {
        return from_c::result_of(recipe, options);
    } catch (const std::bad_alloc&) {
        return {std::nullopt, "There is not enough memory. Make the map smaller.", {}};
    }
#else
    return from_c::result_of(recipe, options);
#endif
}

}  // namespace undercroft::api
