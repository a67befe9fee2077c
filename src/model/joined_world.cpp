#include "model/joined_world.hpp"

#include "base/error.hpp"
#include "model/object_catalog.hpp"
#include "model/places.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

namespace undercroft {
namespace {

/// `SomeLevel` may be const.
template <class SomeLevel, class Visit>
void for_each_key(SomeLevel& level, const Visit& visit) {
    const auto visit_all = [&](auto& items) {
        for (auto& item : items) {
            if (item.key) visit(*item.key);
        }
    };
    visit_all(level.openings);
    visit_all(level.features);
    visit_all(level.terrain);
}

/// Moves every room that a dungeon names outside its levels and stairs, and renumbers its paths' keys.
template <class Room, class Key>
void renumber_outline(Dungeon& outline, const Room& room, const Key& key) {
    const auto move = [&](std::optional<RoomRef>& ref) {
        if (ref) ref = room(*ref);
    };
    move(outline.start);
    move(outline.goal);
    if (outline.adventure) {
        for (Rumour& rumour : outline.adventure->rumours) rumour.room = room(rumour.room);
    }
    for (Path& path : outline.paths) {
        move(path.from);
        move(path.to);
        for (RoomRef& ref : path.rooms) ref = room(ref);
        if (path.key) path.key = key(*path.key);
    }
}

/// The numbers that the world's own map uses, or that its places know its keys by.
std::set<int> own_keys_of(const Dungeon& world) {
    std::set<int> keys;
    for (const LevelEntry& entry : world.levels) for_each_key(*entry.level, [&](int key) { keys.insert(key); });
    for (const Stairs& stairs : world.stairs) {
        if (stairs.key) keys.insert(*stairs.key);
    }
    for (const Place& place : world.places) {
        for (const LevelEntry& entry : place.dungeon->levels) {
            for (const Feature& feature : entry.level->features) {
                if (feature.outer_key) keys.insert(*feature.outer_key);
            }
        }
    }
    return keys;
}

class PlaceJoiner {
public:
    explicit PlaceJoiner(const Dungeon& world)
        : maps_(maps_of(world)), joined_{world}, world_keys_(own_keys_of(world)) {
        joined_.whole.levels.clear();
        joined_.whole.stairs.clear();
        joined_.whole.places.clear();
    }

    JoinedWorld run() && {
        for (int index = 0; index < std::ssize(maps_); ++index) {
            if (index > 0) add_place(maps_[index]);
            add_levels(index);
            add_stairs(index);
        }
        // The goal in an entrance's room lies in that place, which comes later in the list than the one round it.
        for (const JoinedPlace& place : joined_.places) {
            if (joined_.whole.goal == place.entrance && place.outline.goal) joined_.whole.goal = place.outline.goal;
        }
        return std::move(joined_);
    }

private:
    /// The world's own keys keep their numbers, and the others take the lowest that are free.
    int key_in_whole(int map, int key) {
        if (map == 0) return key;
        while (world_keys_.contains(next_key_)) ++next_key_;
        const auto [known, fresh] = joined_.places[map - 1].keys.try_emplace(key, next_key_);
        next_key_ += fresh;
        return known->second;
    }

    static Landing in_whole(const WorldMap& map, Landing landing) {
        landing.room.level += map.levels.first;
        return landing;
    }

    void add_place(const WorldMap& map) {
        const WorldMap& outer = maps_[*map.outer];
        const Stairs& way_in = *stairs_into(*outer.dungeon, *place_with_handle(*outer.dungeon, map.path.back()));
        Stairs& joining = joined_.whole.stairs.emplace_back(way_in);
        joining.from = entrance_ = in_whole(outer, way_in.from);
        if (joining.key) joining.key = key_in_whole(*map.outer, *joining.key);
        if (const auto arrival = arrival_of(*map.dungeon)) joining.to = in_whole(map, *arrival);

        JoinedPlace& place = joined_.places.emplace_back(
            JoinedPlace{*map.dungeon, map.path.back(), map.outer == 0 ? std::nullopt : std::optional(*map.outer - 1),
                        entrance_.room, map.levels});
        place.outline.levels.clear();
        place.outline.stairs.clear();
        place.outline.places.clear();
        for (const LevelEntry& entry : map.dungeon->levels) {
            for (const Feature& feature : entry.level->features) {
                if (feature.key && feature.outer_key)
                    place.keys.emplace(*feature.key, key_in_whole(*map.outer, *feature.outer_key));
            }
        }
        renumber_outline(
            place.outline, [&](RoomRef ref) { return in_whole(map, {ref}).room; },
            [&](int key) { return key_in_whole(static_cast<int>(joined_.places.size()), key); });
    }

    void add_levels(int map) {
        // What a world's own players bring with them lies nowhere else.
        const auto stands_in = [&](const Feature& feature) {
            return feature.location == FeatureLocation::inside ||
                   (feature.location == FeatureLocation::outside && map > 0);
        };
        for (LevelEntry entry : maps_[map].dungeon->levels) {
            bool differs = std::ranges::any_of(entry.level->features, stands_in);
            for_each_key(*entry.level, [&](int key) { differs |= key_in_whole(map, key) != key; });
            if (differs) {
                Level level = *entry.level;
                for_each_key(level, [&](int& key) { key = key_in_whole(map, key); });
                for (const Feature& feature : level.features) {
                    if (stands_in(feature)) joined_.stand_ins.push_back({joined_.whole.level_count(), feature});
                }
                std::erase_if(level.features, stands_in);
                entry.level = std::make_shared<const Level>(std::move(level));
            }
            joined_.whole.levels.push_back(std::move(entry));
        }
    }

    void add_stairs(int map) {
        const Stairs* joined_already = map > 0 ? stairs_from_outside(*maps_[map].dungeon) : nullptr;
        for (const Stairs& own : maps_[map].dungeon->stairs) {
            if (&own == joined_already) continue;
            Stairs stairs = own;
            if (stairs.key) stairs.key = key_in_whole(map, *stairs.key);
            if (place_with_handle(*maps_[map].dungeon, stairs.place)) continue;
            stairs.from = in_whole(maps_[map], stairs.from);
            if (stairs.to) stairs.to = in_whole(maps_[map], *stairs.to);
            if (map > 0 && is_way_out(stairs)) stairs.to = entrance_;
            joined_.whole.stairs.push_back(std::move(stairs));
        }
    }

    std::vector<WorldMap> maps_;
    JoinedWorld joined_;
    std::set<int> world_keys_;
    int next_key_ = 1;
    /// That of the place being added.
    Landing entrance_;
};

/// One of the maps that a joined world is split into.
struct SplitMap {
    Dungeon dungeon;
    LevelRange levels;
    /// By their numbers in the whole world. Null for the world itself, whose keys keep theirs.
    std::optional<std::map<int, int>> own_keys;
    std::string label;

    RoomRef own_room(RoomRef ref) const {
        if (!levels.contains(ref.level)) throw Error("{} names a room of another place. Correct the id.", label);
        return {ref.level - levels.first, ref.room};
    }

    int own_key(int key) const {
        if (!own_keys) return key;
        const auto found = own_keys->find(key);
        if (found == own_keys->end()) throw Error("{}.keys lacks key {}, which is on its levels. Add it.", label, key);
        return found->second;
    }
};

void require_sources_in_text(const Level& level, const SplitMap& map) {
    const auto is_beyond = [&](const auto& item) {
        return item.source && item.source->end > std::ssize(map.dungeon.recipe.text_or_nothing());
    };
    if (std::ranges::any_of(level.rooms, is_beyond) || std::ranges::any_of(level.notes, is_beyond))
        throw Error("{} has a room or a note whose source lies beyond its text. Remove that source.", map.label);
}

void take_levels(SplitMap& map, const JoinedWorld& joined) {
    const ObjectCatalog objects(map.dungeon.recipe);
    for (int index = map.levels.first; index <= map.levels.last; ++index) {
        Level level = joined.whole.level(index);
        for (const StandIn& stand_in : joined.stand_ins) {
            if (stand_in.level == index) level.features.push_back(stand_in.feature);
        }
        for_each_key(level, [&](int& key) { key = map.own_key(key); });
        for (Feature& feature : level.features) feature.kind = objects[feature.kind->name];
        require_sources_in_text(level, map);
        map.dungeon.add_level(std::move(level), joined.whole.levels[index].text_offset);
    }
}

void take_stairs(std::vector<SplitMap>& maps, const JoinedWorld& joined) {
    std::vector<int> map_of_level;
    for (int map = 0; map < std::ssize(maps); ++map) map_of_level.resize(maps[map].levels.last + 1, map);
    for (Stairs stairs : joined.whole.stairs) {
        const int from = map_of_level[stairs.from.room.level];
        const int to = stairs.to ? map_of_level[stairs.to->room.level] : from;
        if (to > 0 && to != from && joined.places[to - 1].entrance == stairs.from.room) {
            stairs.place = joined.places[to - 1].handle;
            const Landing foot{maps[to].own_room(stairs.to->room), stairs.to->at, stairs.to->size};
            if (foot.room != maps[to].dungeon.start)
                throw Error("{}.start must be the room that the stairs from its entrance lead to.", maps[to].label);
            if (arrival_of(maps[to].dungeon) != foot) maps[to].dungeon.stairs.push_back({StairsDirection::up, foot});
        }
        if (to != from) stairs.to.reset();
        if (to != from && stairs.place.empty() && !is_way_out(stairs))
            throw Error("stairs join two places, but not from an entrance. Check their room and to_room.");
        stairs.from.room = maps[from].own_room(stairs.from.room);
        if (stairs.to) stairs.to->room = maps[from].own_room(stairs.to->room);
        if (stairs.key) stairs.key = maps[from].own_key(*stairs.key);
        maps[from].dungeon.stairs.push_back(std::move(stairs));
    }
}

}  // namespace

JoinedWorld join_places(const Dungeon& world) {
    return world.places.empty() ? JoinedWorld{world} : PlaceJoiner(world).run();
}

Dungeon split_places(JoinedWorld joined) {
    if (joined.places.empty()) return std::move(joined.whole);
    std::vector<SplitMap> maps{{joined.whole, {0, joined.places.front().levels.first - 1}, {}, "the world"}};
    Dungeon& world = maps[0].dungeon;
    world.levels.clear();
    world.stairs.clear();
    std::for_each(joined.places.rbegin(), joined.places.rend(), [&](const auto& place) {
        if (world.goal && place.levels.contains(world.goal->level)) world.goal = place.entrance;
    });
    for (JoinedPlace& place : joined.places) {
        SplitMap& map = maps.emplace_back(SplitMap{std::move(place.outline), place.levels, std::map<int, int>(),
                                                   fmt::format("places[{}]", maps.size() - 1)});
        for (const auto& [own, in_whole] : place.keys) map.own_keys->emplace(in_whole, own);
    }
    for (SplitMap& map : maps) {
        renumber_outline(
            map.dungeon, [&](RoomRef ref) { return map.own_room(ref); }, [&](int key) { return map.own_key(key); });
        take_levels(map, joined);
    }
    take_stairs(maps, joined);
    for (int index = static_cast<int>(joined.places.size()) - 1; index >= 0; --index) {
        Dungeon& outer = maps[joined.places[index].within.value_or(-1) + 1].dungeon;
        const std::string& handle = joined.places[index].handle;
        if (place_with_handle(outer, handle) || std::ranges::count(outer.stairs, handle, &Stairs::place) != 1)
            throw Error("places[{}] needs its own handle, and one flight of stairs from its entrance.", index);
        outer.places.insert(outer.places.begin(),
                            {handle, std::make_shared<const Dungeon>(std::move(maps[index + 1].dungeon))});
    }
    return std::move(maps[0].dungeon);
}

}  // namespace undercroft
