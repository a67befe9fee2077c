#include "undercroft/undercroft.hpp"

#include "analysis/level_geometry.hpp"
#include "analysis/read_aloud_texts.hpp"
#include "base/error.hpp"
#include "base/unicode.hpp"
#include "base/wording.hpp"
#include "generate/generate.hpp"
#include "generate/presets.hpp"
#include "generate/saved.hpp"
#include "generate/techniques.hpp"
#include "model/dungeon_json.hpp"
#include "model/joined_world.hpp"
#include "model/passing.hpp"
#include "model/places.hpp"
#include "params/limits.hpp"

namespace undercroft {
namespace {

/// Copies a dungeon into the public types, in which rooms are numbered across all levels.
class PublicDungeonBuilder {
public:
    explicit PublicDungeonBuilder(const Dungeon& world) : made_{.name = world.name, .json = write_dungeon(world)} {
        const JoinedWorld joined = join_places(world);
        const Dungeon& dungeon = joined.whole;
        for (int level = 0; level < dungeon.level_count(); ++level) add_level(dungeon.level(level), level);
        for (const WorldMap& map : maps_of(world)) describe_rooms(map);
        for (const Stairs& stairs : dungeon.stairs) {
            made_.stairs.push_back(
                {stairs.direction == StairsDirection::down, index_of(stairs.from.room), rect(stairs.from.rect()),
                 stairs.to ? std::optional(index_of(stairs.to->room)) : std::nullopt,
                 rect(stairs.to ? stairs.to->rect() : Rect{}), std::string(stairs.door ? name_of(*stairs.door) : ""),
                 stairs.key, stairs.style, std::string(name_of(stairs.barrier)), std::nullopt,
                 stairs.passing.stays_open, stairs.passing.spends});
            api::Stairs& copy = made_.stairs.back();
            if (stairs.passing.one_way)
                copy.one_way = stairs.passing.allows(Travel::forwards) ? copy.room : copy.to_room;
        }
        if (dungeon.start) made_.start = index_of(*dungeon.start);
        if (dungeon.goal) made_.goal = index_of(*dungeon.goal);
        for (const JoinedPlace& place : joined.places) add_place(place);
    }

    api::Dungeon take() && { return std::move(made_); }

private:
    template <class Enum>
    static std::string name_if_any(std::optional<Enum> value) {
        return value ? std::string(name_of(*value)) : "";
    }

    api::Point point(Point at) { return {at.x, at.y}; }
    static api::Rect rect(Rect cells) { return {cells.x, cells.y, cells.w, cells.h}; }
    int index_of(RoomRef ref) const { return first_room_[ref.level] + ref.room; }

    /// Map by map, since one may be stocked and another not.
    void describe_rooms(const WorldMap& map) {
        for (int level = 0; level < map.levels.count(); ++level) {
            int room = first_room_[map.levels.first + level];
            for (std::string& text : read_aloud_texts(*map.dungeon, level))
                made_.rooms[room++].description = std::move(text);
        }
    }

    void add_place(const JoinedPlace& place) {
        const auto index = [&](std::optional<RoomRef> ref) {
            return ref ? std::optional(index_of(*ref)) : std::nullopt;
        };
        for (int level = place.levels.first; level <= place.levels.last; ++level)
            made_.levels[level].place = static_cast<int>(made_.places.size());
        made_.places.push_back({place.outline.name, place.handle, place.outline.story, place.within,
                                index_of(place.entrance), place.levels.first, place.levels.count(),
                                index(place.outline.start), index(place.outline.goal)});
    }

    void add_level(const Level& level, int number) {
        const int first = first_room_.emplace_back(static_cast<int>(made_.rooms.size()));
        const auto index = [&](std::optional<RoomId> room) { return room ? std::optional(first + *room) : room; };
        made_.levels.push_back({level.width, level.height, level.view == Projection::side});
        for (const WallLine& wall : cell_walls_of(level))
            made_.levels.back().walls.push_back({point(cell_at(wall.from)), point(cell_at(wall.to))});
        for (const Room& room : level.rooms) add_room(room, number);
        for (const Opening& opening : level.openings) {
            made_.openings.push_back({number, point(opening.from), point(opening.to),
                                      std::string(name_of(opening.kind)), first + opening.room, index(opening.other),
                                      opening.key, index(opening.barred_side), opening.style,
                                      std::string(name_of(opening.barrier)), index(one_way_side(opening)),
                                      opening.passing.stays_open, opening.passing.spends});
        }
        for (const Feature& feature : level.features)
            made_.features.push_back({feature.kind->name, first + feature.room, rect(feature.rect()), feature.key,
                                      feature.label, name_if_any(feature.facing),
                                      std::string(feature.is_key() ? name_of(feature.key_kind) : "")});
        for (const TerrainPatch& patch : level.terrain) {
            made_.terrain.push_back(
                {std::string(name_of(patch.kind)), number, {}, patch.key, name_if_any(patch.facing)});
            for (const Rect cells : patch.rects) made_.terrain.back().rects.push_back(rect(cells));
        }
    }

    void add_room(const Room& room, int level) {
        api::Room copy{.level = level,
                       .corridor = room.kind == RoomKind::corridor,
                       .label = room.name.empty() ? room.label : room.name,
                       .keywords = room.keywords,
                       .design = room.design.value_or(""),
                       .purpose = room.purpose,
                       .shape = name_if_any(room.shape),
                       .floor = name_if_any(room.surfaces.floor),
                       .walls = name_if_any(room.surfaces.walls),
                       .node = room.node,
                       .roles = room.roles};
        for (const Ring& ring : room.outline) {
            copy.outline.emplace_back();
            for (const Vec corner : ring) copy.outline.back().push_back({corner.x, corner.y});
        }
        for (const Rect cells : room.rects) copy.rects.push_back(rect(cells));
        for (const HalfCell& half : room.halves)
            copy.halves.push_back({point(half.at), std::string(name_of(half.floor))});
        made_.rooms.push_back(std::move(copy));
    }

    api::Dungeon made_;
    std::vector<int> first_room_;
};

SavedFile read_request(std::string_view recipe, std::vector<std::string>& warnings) {
    if (auto named = built_in(recipe)) {
        complete(*named, warnings);
        return {std::move(*named)};
    }
    if (recipe.find('{') == std::string_view::npos) {
        throw Error("'{}' is not a technique, a built-in preset or JSON. To use a file, pass its content. {}",
                    shortened(recipe), suggestion(recipe, built_in_names()));
    }
    try {
        return read_saved(bytes_in_memory(recipe), warnings);
    } catch (const Error& error) {
        throw Error("Cannot read the recipe: {}", error.what());
    }
}

void apply(const api::Options& options, Recipe& recipe) {
    if (options.seed) recipe.seed = *options.seed;
    for (const auto& [name, value] : options.params) {
        const Param* param = find_param(technique_named(recipe.technique).params, name);
        if (!param) {
            std::vector<std::string> known;
            for (const auto& set : recipe.params) known.push_back(set.first);
            throw Error("{} has no parameter '{}'. {}", recipe.technique, shortened(name), suggestion(name, known));
        }
        recipe.params[name] = accept(*param, value);
    }
    if (!options.text) return;
    if (!recipe.text) throw Error("{} reads no text. Leave the text out, or generate shorthand.", recipe.technique);
    if (options.text->size() > largest_text)
        throw Error("The text is larger than {} MB. Shorten it.", largest_text / megabyte);
    if (const auto bad = first_bad_byte(*options.text))
        throw Error("The text is not UTF-8 at byte {}. Convert it.", *bad);
    recipe.text.emplace(normalised(*options.text));
}

}  // namespace

api::Result api::generate(std::string_view recipe, const Options& options) {
    Result result;
    try {
        SavedFile saved = read_request(recipe, result.warnings);
        apply(options, saved.recipe);
        const bool as_saved = saved.dungeon && same_map(saved.recipe, saved.dungeon->recipe);
        if (const auto warning = saved.dungeon && !as_saved ? revision_warning(saved.recipe) : std::nullopt)
            result.warnings.push_back(*warning);
        const undercroft::Dungeon dungeon = as_saved ? std::move(*saved.dungeon) : undercroft::generate(saved.recipe);
        for (const Fault& fault : check(dungeon)) result.warnings.push_back(fault.message);
        result.dungeon = PublicDungeonBuilder(dungeon).take();
    } catch (const std::exception& error) {
        result.error = message_of(error);
    }
    return result;
}

}  // namespace undercroft
