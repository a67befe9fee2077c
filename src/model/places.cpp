#include "model/places.hpp"

#include <algorithm>

namespace undercroft {
namespace {

void add_maps(std::vector<WorldMap>& maps, WorldMap map) {
    const int index = static_cast<int>(maps.size());
    const int first = maps.empty() ? 0 : maps.back().levels.last + 1;
    map.levels = {first, first + map.dungeon->level_count() - 1};
    maps.push_back(map);
    for (const Place& place : map.dungeon->places) {
        WorldMap inner{place.dungeon.get(), map.path, index};
        inner.path.push_back(place.handle);
        add_maps(maps, std::move(inner));
    }
}

}  // namespace

const Place* place_with_handle(const Dungeon& dungeon, std::string_view handle) {
    const auto found = std::ranges::find(dungeon.places, handle, &Place::handle);
    return found == dungeon.places.end() ? nullptr : &*found;
}

const Place* place_entered_from(const Dungeon& dungeon, RoomRef room) {
    const auto found = std::ranges::find_if(
        dungeon.stairs, [&](const Stairs& stairs) { return stairs.from.room == room && !stairs.place.empty(); });
    return found == dungeon.stairs.end() ? nullptr : place_with_handle(dungeon, found->place);
}

const Stairs* stairs_into(const Dungeon& dungeon, const Place& place) {
    const auto found = std::ranges::find(dungeon.stairs, place.handle, &Stairs::place);
    return found == dungeon.stairs.end() ? nullptr : &*found;
}

const Dungeon* dungeon_at(const Dungeon& world, std::span<const std::string> path) {
    if (path.empty()) return &world;
    const Place* place = place_with_handle(world, path.front());
    return place ? dungeon_at(*place->dungeon, path.subspan(1)) : nullptr;
}

const Stairs* stairs_from_outside(const Dungeon& place) {
    const auto found = std::ranges::find_if(place.stairs, [&](const Stairs& stairs) {
        return stairs.from.room == place.start && stairs == Stairs{StairsDirection::up, stairs.from};
    });
    return found == place.stairs.end() ? nullptr : &*found;
}

std::optional<Landing> arrival_of(const Dungeon& place) {
    if (!place.start) return std::nullopt;
    if (const Stairs* stairs = stairs_from_outside(place)) return stairs->from;
    for (const Feature& feature : place.level(place.start->level).features) {
        if (feature.is(ObjectRole::entrance) && feature.room == place.start->room)
            return Landing{*place.start, feature.at};
    }
    return Landing{*place.start, place.room(*place.start).largest_rect().centre()};
}

std::vector<WorldMap> maps_of(const Dungeon& world) {
    std::vector<WorldMap> maps;
    add_maps(maps, {&world});
    return maps;
}

}  // namespace undercroft
