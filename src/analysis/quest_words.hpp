#pragma once

#include <map>
#include <string>

#include "analysis/links.hpp"

namespace undercroft {

/// "small key", "silver bell" or "key"
std::string key_noun(const Feature& key);
/// Its dungeon's name, as a message can quote it.
std::string place_name(const Place& place);

/// What a dungeon's keys are called, by their numbers.
class KeyNames {
public:
    explicit KeyNames(const Dungeon& dungeon);

    bool exists(int key) const { return keys_.contains(key); }
    KeyKind kind_of(int key) const { return exists(key) ? keys_.at(key)->key_kind : KeyKind::plain; }
    std::string noun_for(int key) const;
    /// "the boss key", or "key 3" if it has no name.
    std::string name_for(int key) const;
    /// The same, but "the Hookshot in The Barrow" for one that lies in a place.
    std::string name_and_place_for(int key) const;

private:
    std::map<int, const Feature*> keys_;
    std::map<int, const Place*> places_;
};

/// "the east door of 'Hall'", "the stairs down from room 3". One at the end of a corridor is named by the room beyond.
std::string describe_passage(const Dungeon& dungeon, const Links& links, RoomRef from, const Link& link);

}  // namespace undercroft
