#include "analysis/quest_words.hpp"

#include <fmt/format.h>
#include <algorithm>

#include "analysis/check.hpp"
#include "analysis/footpath.hpp"
#include "base/wording.hpp"
#include "model/describe.hpp"
#include "model/places.hpp"

namespace undercroft {

namespace {

Side side_of_exit(const Dungeon& dungeon, RoomRef from, const Link& link) {
    const CrossingCells cells = crossing_cells_of(dungeon, from, link);
    return side_of(cells.far - cells.near);
}

/// Looking through one corridor that has no fork.
RoomRef room_beyond(const Dungeon& dungeon, const Links& links, const Link& link) {
    const std::span<const Link> ends = links.links_from(link.to);
    if (dungeon.room(links.room_of(link.to)).kind == RoomKind::room || ends.size() != 2) return links.room_of(link.to);
    return links.room_of(ends[ends[0].passage == link.passage ? 1 : 0].to);
}

}  // namespace

std::string key_noun(const Feature& key) {
    return key.label.empty() ? std::string(describe(key.key_kind)) : shortened(key.label);
}

std::string place_name(const Place& place) {
    return shortened(place.dungeon->name.empty() ? place.handle : place.dungeon->name, 60);
}

KeyNames::KeyNames(const Dungeon& dungeon) {
    for (int level = 0; level < dungeon.level_count(); ++level) {
        for (const Feature& feature : dungeon.level(level).features) {
            if (!feature.is_key() || !keys_.emplace(*feature.key, &feature).second) continue;
            if (feature.location != FeatureLocation::inside) continue;
            if (const Place* place = place_entered_from(dungeon, {level, feature.room})) places_[*feature.key] = place;
        }
    }
}

std::string KeyNames::noun_for(int key) const {
    return exists(key) ? key_noun(*keys_.at(key)) : "key";
}

std::string KeyNames::name_for(int key) const {
    const std::string noun = noun_for(key);
    return noun == "key" ? fmt::format("key {}", key) : "the " + noun;
}

std::string KeyNames::name_and_place_for(int key) const {
    const auto place = places_.find(key);
    return place == places_.end() ? name_for(key) : fmt::format("{} in {}", name_for(key), place_name(*place->second));
}

std::string describe_passage(const Dungeon& dungeon, const Links& links, RoomRef from, const Link& link) {
    const RoomRef to = links.room_of(link.to);
    if (link.stairs) {
        return fmt::format("the {} {} from {}", link.stairs->door ? "trapdoor" : "stairs",
                           to.level > from.level ? "down" : "up", place_of(dungeon, from));
    }
    const bool by_far_room = dungeon.room(from).kind == RoomKind::corridor && dungeon.room(to).kind == RoomKind::room;
    const RoomRef room = by_far_room ? to : from;
    const std::span<const Link> exits = links.links_from(links.number_of(room));
    const Link& exit = *std::ranges::find(exits, link.passage, &Link::passage);
    const Side side = side_of_exit(dungeon, room, exit);
    const auto in_same_wall = [&](const Link& other) {
        return other.opening && side_of_exit(dungeon, room, other) == side;
    };
    std::string door = fmt::format("the {} door of {}", name_of(side), place_of(dungeon, room));
    if (std::ranges::count_if(exits, in_same_wall) == 1) return door;
    return fmt::format("{} that faces {}", door, place_of(dungeon, room_beyond(dungeon, links, exit)));
}

}  // namespace undercroft
