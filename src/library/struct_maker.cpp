#include "library/struct_maker.hpp"

#include <variant>

#include "analysis/level_geometry.hpp"
#include "analysis/read_aloud_texts.hpp"
#include "base/unicode.hpp"
#include "generate/generate.hpp"
#include "library/plain_fields.hpp"
#include "library/tile_structs.hpp"
#include "model/passing.hpp"
#include "model/places.hpp"

namespace undercroft::library {
namespace {

const char* c_text(const std::string& text) {
    return text.c_str();
}

undercroft_half_cell c_half(const HalfCell& half) {
    return {c_point(half.at), word(half.floor)};
}

undercroft_stats without_figures() {
    constexpr int32_t none = UNDERCROFT_NO_FIGURE;
    return {none, none, none, none, none, none, none, none, none, none, "", "", "", "", "", "", "", "", "", "", "", ""};
}

}  // namespace

StructMaker::StructMaker(const Dungeon& world) : world_(world) {
    if (!world.places.empty()) joined_.emplace(join_places(world));
    int32_t rooms_before = 0;
    for (const LevelEntry& entry : whole().levels) {
        first_room_.push_back(rooms_before);
        rooms_before += count_of(entry.level->rooms);
    }
}

std::span<const JoinedPlace> StructMaker::joined_places() const {
    if (!joined_) return {};
    return joined_->places;
}

template <class Item>
int32_t StructMaker::count_on_levels(std::vector<Item> Level::*list) const {
    int32_t count = 0;
    for (const LevelEntry& entry : whole().levels) count += count_of(*entry.level.*list);
    return count;
}

template <class Item, class Convert>
auto StructMaker::from_levels(std::vector<Item> Level::*list, const Convert& convert) {
    const auto made = arena_.array<std::invoke_result_t<Convert, const Item&, int>>(count_on_levels(list));
    auto next = made.begin();
    for (int level = 0; level < whole().level_count(); ++level) {
        for (const Item& item : whole().level(level).*list) *next++ = convert(item, level);
    }
    return made;
}

undercroft_summary StructMaker::summary() {
    std::vector<int32_t> keys;
    int32_t feature_count = 0;
    for (const LevelEntry& entry : whole().levels) {
        for (const Feature& feature : entry.level->features) {
            if (feature.is_key()) keys.push_back(feature_count);
            ++feature_count;
        }
    }
    return {.name = world_.name.c_str(),
            .story = world_.story.c_str(),
            .technique = world_.recipe.technique.c_str(),
            .seed = world_.recipe.seed,
            .start = index_of(whole().start),
            .goal = index_of(whole().goal),
            .level_count = whole().level_count(),
            .room_count = count_on_levels(&Level::rooms),
            .opening_count = count_on_levels(&Level::openings),
            .stairs_count = count_of(whole().stairs),
            .feature_count = feature_count,
            .terrain_count = count_on_levels(&Level::terrain),
            .place_count = count_of(joined_places()),
            .keys = arena_.converted(keys, [](int32_t index) { return index; }),
            .key_count = count_of(keys)};
}

std::span<const undercroft_level> StructMaker::levels() {
    const auto made = arena_.array<undercroft_level>(whole().levels.size());
    for (int index = 0; index < whole().level_count(); ++index) {
        const Level& level = whole().level(index);
        made[index] = {level.width, level.height, level.view == Projection::side, UNDERCROFT_NONE};
    }
    for (int32_t place = 0; place < count_of(joined_places()); ++place) {
        const LevelRange range = joined_places()[place].levels;
        for (int level = range.first; level <= range.last; ++level) made[level].place = place;
    }
    return made;
}

std::span<const undercroft_room> StructMaker::rooms() {
    const auto made = from_levels(&Level::rooms, [&](const Room& room, int level) -> undercroft_room {
        return {.level = level,
                .corridor = room.kind == RoomKind::corridor,
                .rects = arena_.converted(room.rects, c_rect),
                .rect_count = count_of(room.rects),
                .halves = arena_.converted(room.halves, c_half),
                .half_count = count_of(room.halves),
                .outline = rings(room.outline),
                .ring_count = count_of(room.outline),
                .keywords = arena_.converted(room.keywords, c_text),
                .keyword_count = count_of(room.keywords),
                .roles = arena_.converted(room.roles, c_text),
                .role_count = count_of(room.roles),
                .details = pairs(room.details),
                .detail_count = count_of(room.details),
                .label = (room.name.empty() ? room.label : room.name.get()).c_str(),
                .design = room.design ? room.design->c_str() : "",
                .purpose = room.purpose.c_str(),
                .shape = word(room.shape),
                .floor = word(room.surfaces.floor),
                .walls = word(room.surfaces.walls),
                .node = room.node.c_str()};
    });
    // Map by map, since one may be stocked and another not.
    for (const WorldMap& map : maps_of(world_)) {
        for (int level = 0; level < map.levels.count(); ++level) {
            int room = first_room_[map.levels.first + level];
            for (const std::string& text : read_aloud_texts(*map.dungeon, level))
                made[room++].description = arena_.text(text);
        }
    }
    return made;
}

std::span<const undercroft_opening> StructMaker::openings() {
    return from_levels(&Level::openings, [&](const Opening& opening, int level) -> undercroft_opening {
        return {.level = level,
                .from = c_point(opening.from),
                .to = c_point(opening.to),
                .room = index_of(level, opening.room),
                .other_room = index_of(level, opening.other),
                .key = opening.key.value_or(UNDERCROFT_NONE),
                .barred_side = index_of(level, opening.barred_side),
                .one_way = index_of(level, one_way_side(opening)),
                .stays_open = opening.passing.stays_open,
                .spends = opening.passing.spends,
                .kind = word(opening.kind),
                .style = opening.style.c_str(),
                .barrier = word(opening.barrier),
                .material = word(opening.material),
                .details = pairs(opening.details),
                .detail_count = count_of(opening.details),
                .keyless_lock = opening.keyless_lock};
    });
}

std::span<const undercroft_stairs> StructMaker::stairs() {
    const auto convert = [&](const Stairs& flight) -> undercroft_stairs {
        const int32_t from = index_of(flight.from.room);
        const int32_t to = flight.to ? index_of(flight.to->room) : UNDERCROFT_NONE;
        const int32_t passable_from = flight.passing.allows(Travel::forwards) ? from : to;
        return {.down = flight.direction == StairsDirection::down,
                .room = from,
                .place = c_rect(flight.from.rect()),
                .to_room = to,
                .to_place = c_rect(flight.to ? flight.to->rect() : Rect{}),
                .key = flight.key.value_or(UNDERCROFT_NONE),
                .one_way = flight.passing.one_way ? passable_from : UNDERCROFT_NONE,
                .stays_open = flight.passing.stays_open,
                .spends = flight.passing.spends,
                .trapdoor = word(flight.door),
                .style = flight.style.c_str(),
                .barrier = word(flight.barrier),
                .material = word(flight.material),
                .details = pairs(flight.details),
                .detail_count = count_of(flight.details)};
    };
    return {arena_.converted(whole().stairs, convert), whole().stairs.size()};
}

std::span<const undercroft_feature> StructMaker::features() {
    return from_levels(&Level::features, [&](const Feature& feature, int level) -> undercroft_feature {
        return {.room = index_of(level, feature.room),
                .place = c_rect(feature.rect()),
                .key = feature.key.value_or(UNDERCROFT_NONE),
                .obstacle = feature.is_obstacle(),
                .light = feature.kind->light,
                .kind = feature.kind->name.c_str(),
                .role = feature.is(ObjectRole::unknown) ? "" : word(feature.kind->role),
                .label = feature.label.c_str(),
                .description = feature.description.c_str(),
                .facing = word(feature.facing),
                .key_kind = feature.is_key() ? word(feature.key_kind) : "",
                .stats = feature.stats ? figures(*feature.stats) : nullptr,
                .details = pairs(feature.details),
                .detail_count = count_of(feature.details),
                .offset = c_point(feature.offset)};
    });
}

std::span<const undercroft_terrain> StructMaker::terrain() {
    return from_levels(&Level::terrain, [&](const TerrainPatch& patch, int level) -> undercroft_terrain {
        return {.level = level,
                .key = patch.key.value_or(UNDERCROFT_NONE),
                .kind = word(patch.kind),
                .facing = word(patch.facing),
                .rects = arena_.converted(patch.rects, c_rect),
                .rect_count = count_of(patch.rects)};
    });
}

std::span<const undercroft_place> StructMaker::places() {
    const auto convert = [&](const JoinedPlace& place) -> undercroft_place {
        return {.within = place.within.value_or(UNDERCROFT_NONE),
                .entrance = index_of(place.entrance),
                .first_level = place.levels.first,
                .level_count = place.levels.count(),
                .start = index_of(place.outline.start),
                .goal = index_of(place.outline.goal),
                .name = place.outline.name.c_str(),
                .handle = place.handle.c_str(),
                .story = place.outline.story.c_str()};
    };
    return {arena_.converted(joined_places(), convert), joined_places().size()};
}

undercroft_walls StructMaker::walls(int level) {
    const std::vector<WallLine> lines = cell_walls_of(whole().level(level));
    const auto convert = [](const WallLine& line) {
        return undercroft_wall{c_point(cell_at(line.from)), c_point(cell_at(line.to))};
    };
    return {arena_.converted(lines, convert), count_of(lines)};
}

undercroft_tiles StructMaker::tiles(int level, const TileGridSettings& settings) {
    return tiles_struct(whole(), level, settings, arena_);
}

undercroft_warnings StructMaker::warnings(const std::vector<std::string>& about_recipe) {
    std::vector<std::string> all = about_recipe;
    for (const Fault& fault : check(world_)) all.push_back(fault.message);
    return {arena_.converted(all, [&](const std::string& text) { return arena_.text(printable(text)); }),
            count_of(all)};
}

const undercroft_pair* StructMaker::pairs(const Details& details) {
    return arena_.converted(details, [](const Detail& detail) {
        return undercroft_pair{word(detail.kind), detail.text.c_str()};
    });
}

const undercroft_ring* StructMaker::rings(const std::vector<Ring>& outline) {
    return arena_.converted(outline, [&](const Ring& ring) {
        return undercroft_ring{arena_.converted(ring,
                                                [](Vec at) {
                                                    return undercroft_position{at.x, at.y};
                                                }),
                               count_of(ring)};
    });
}

const undercroft_stats* StructMaker::figures(const Stats& stats) {
    undercroft_stats made = without_figures();
    made.line = arena_.text(stat_line(stats));
    if (const auto* monster = std::get_if<MonsterStats>(&stats)) {
        const MonsterFigures& each = monster->each;
        made.kind = "monster";
        made.profile = monster->profile.c_str();
        made.count = monster->count;
        made.xp = each.xp.value_or(UNDERCROFT_NO_FIGURE);
        made.ac = each.ac.value_or(UNDERCROFT_NO_FIGURE);
        made.descending_ac = each.descending_ac.value_or(UNDERCROFT_NO_FIGURE);
        made.hp = each.hp.value_or(UNDERCROFT_NO_FIGURE);
        made.morale = each.morale.value_or(UNDERCROFT_NO_FIGURE);
        made.cr = each.cr.c_str();
        made.hit_dice = each.hit_dice.c_str();
        made.speed = each.speed.c_str();
        made.attack = each.attack.c_str();
        made.saves = each.saves.c_str();
        made.trait = each.trait.c_str();
        made.extras = arena_.converted(each.extra, [](const auto& extra) {
            return undercroft_pair{extra.first.c_str(), extra.second.c_str()};
        });
        made.extra_count = count_of(each.extra);
    } else if (const auto* trap = std::get_if<TrapStats>(&stats)) {
        made.kind = "trap";
        made.notice_dc = trap->notice_dc;
        made.dc = trap->dc;
        made.disarm_dc = trap->disarm_dc;
        made.save = trap->save.c_str();
        made.damage = trap->damage.c_str();
    } else {
        const auto& treasure = std::get<TreasureStats>(stats);
        made.kind = "treasure";
        made.worth = treasure.worth;
        made.unit = treasure.unit.c_str();
    }
    return arena_.keep(made);
}

}  // namespace undercroft::library
