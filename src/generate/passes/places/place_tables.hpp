#pragma once

#include "generate/regions/keywords.hpp"
#include "model/level.hpp"
#include "params/recipe.hpp"
#include "params/table.hpp"

#include <optional>
#include <string>
#include <vector>

namespace undercroft::places {

// docs/places.md describes every field.

/// What the keywords of an entrance do to the place behind it.
struct PlaceRule {
    /// A query. An empty one holds everywhere.
    std::string on;
    /// Each as `--set` takes it.
    std::vector<std::string> set;
    RoomSurfaces surfaces;
    std::optional<SharedJson> tables;
};

/// A key of the map outside.
struct OuterKey {
    int key = 0;
    /// Empty for a plain key.
    std::string item;
    KeyKind kind = KeyKind::plain;
    /// Set if it is to open a lock in the place, where there is a spot for one.
    std::optional<Barrier> opens;
};

/// All that a place knows of the map outside it. The world writes it into the place's recipe.
struct Surroundings {
    /// Those of its entrance, and of every entrance on the way there.
    regions::Keywords keywords;
    RoomSurfaces surfaces;
    /// The keys that lie in its goal, and those that the players have by the time they need to come here.
    std::vector<OuterKey> prizes;
    std::vector<OuterKey> brought;
    bool holds_goal = false;
    /// Set where its own name is that of another place.
    std::string name;
};

/// A place's recipe as the user has left it.
struct PlaceEdit {
    std::string handle;
    /// That of the world, since under another the same handle is another entrance.
    uint32_t seed = 0;
    std::optional<SharedJson> recipe;
};

const TypedTable<std::vector<PlaceRule>>& place_rules_table();
/// By an item's keyword, what it opens inside a place.
const TypedTable<NamedValues<Barrier>>& item_locks_table();
const TypedTable<std::vector<PlaceEdit>>& place_edits_table();
const TypedTable<Surroundings>& surroundings_table();

}  // namespace undercroft::places
