#include "generate/regions/roles/level_roles.hpp"

#include "generate/common/book.hpp"

namespace undercroft::regions {
namespace {

constexpr std::array depth_roles{DerivedRole::shallow, DerivedRole::midway, DerivedRole::deep};

std::vector<PlaceInBook> places_in(const Dungeon& book) {
    std::vector<PlaceInBook> places(book.levels.size());
    for (size_t level = 0; level < places.size(); ++level) places[level].depth = depth_roles[3 * level / places.size()];
    if (book.start) {
        places[book.start->level].way_in = book.start->room;
        places[book.start->level].has_start = true;
    }
    for (const Stairs& stairs : book.stairs) {
        if (stairs.place.empty()) places[stairs.from.room.level].stairs.push_back(stairs.from.room.room);
        if (!stairs.to) continue;
        places[stairs.to->room.level].stairs.push_back(stairs.to->room.room);
        const auto [upper, lower] = std::minmax(stairs.from.room, stairs.to->room);
        if (!places[upper.level].way_on) places[upper.level].way_on = upper.room;
        if (!places[lower.level].way_in) places[lower.level].way_in = lower.room;
    }
    PlaceInBook& end = book.goal ? places[book.goal->level] : places.back();
    end.has_boss = true;
    end.has_goal = book.goal.has_value();
    if (book.goal) end.way_on = book.goal->room;
    return places;
}

std::vector<DerivedRoles> roles_in_book(const LevelEntry& entry, const PlaceInBook& place) {
    Dungeon alone{.levels = {entry}, .start = RoomRef{0, place.way_in.value_or(0)}};
    if (place.way_on) alone.goal = RoomRef{0, *place.way_on};
    for (const RoomId room : place.stairs) alone.stairs.push_back({.from = {{0, room}}});
    std::vector<DerivedRoles> roles = std::move(derive_roles(alone, CriticalRoute::shortest).front());
    for (DerivedRoles& room : roles) {
        if (!place.has_start) room.remove(DerivedRole::start);
        if (!place.has_goal) room.remove(DerivedRole::goal);
        if (!place.has_boss) room.remove(DerivedRole::boss_room);
        if (std::ranges::none_of(depth_roles, [&](DerivedRole depth) { return room.has(depth); })) continue;
        for (const DerivedRole depth : depth_roles) room.remove(depth);
        room.add(place.depth);
    }
    return roles;
}

}  // namespace

LevelRoles::LevelRoles(const Dungeon& dungeon, CriticalRoute route) : dungeon_(dungeon) {
    if (is_book(dungeon)) {
        places_ = places_in(dungeon);
    } else {
        all_ = derive_roles(dungeon, route);
    }
}

std::vector<DerivedRoles> LevelRoles::of(int level) const {
    return places_.empty() ? all_[level] : roles_in_book(dungeon_.levels[level], places_[level]);
}

}  // namespace undercroft::regions
