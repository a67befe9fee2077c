#include "analysis/quest_words.hpp"

#include <fmt/format.h>

#include "analysis/check.hpp"
#include "analysis/footpath.hpp"
#include "base/wording.hpp"

namespace undercroft {

std::string key_noun(const Feature& key) {
    if (!key.label.empty()) return shortened(key.label);
    return std::string(names("key", "small key", "boss key", "switch")[static_cast<size_t>(key.key_kind)]);
}

std::string with_article(const std::string& noun) {
    return (std::string_view("aeiouAEIOU").find(noun.front()) == std::string_view::npos ? "a " : "an ") + noun;
}

KeyNames::KeyNames(const Dungeon& dungeon) {
    for (const LevelEntry& entry : dungeon.levels) {
        for (const Feature& feature : entry.level->features) {
            if (feature.is_key()) keys_.emplace(*feature.key, &feature);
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

std::string describe_passage(const Dungeon& dungeon, const Links& links, RoomRef from, const Link& link) {
    const RoomRef to = links.room_of(link.to);
    if (link.stairs) {
        return fmt::format("the {} {} from {}", link.stairs->door ? "trapdoor" : "stairs",
                           to.level > from.level ? "down" : "up", place_of(dungeon, from));
    }
    const bool by_far_room = dungeon.room(from).kind == RoomKind::corridor && dungeon.room(to).kind == RoomKind::room;
    const CrossingCells cells = crossing_cells_of(dungeon, from, link);
    const Side side = side_of(cells.far - cells.near);
    return fmt::format("the {} door of {}", name_of(by_far_room ? opposite(side) : side),
                       place_of(dungeon, by_far_room ? to : from));
}

}  // namespace undercroft
