#pragma once

#include <memory>

#include "model/adventure.hpp"
#include "model/level.hpp"
#include "params/recipe.hpp"

namespace undercroft {

enum class StairsDirection : uint8_t { up, down };
constexpr auto names_of(StairsDirection) {
    return names("up", "down");
}

constexpr StairsDirection opposite(StairsDirection climb) {
    return climb == StairsDirection::up ? StairsDirection::down : StairsDirection::up;
}

/// One end of a flight of stairs.
struct Landing {
    RoomRef room;
    /// The north-west cell of the square it takes up, and that square's side.
    Point at;
    int size = 1;

    bool operator==(const Landing&) const = default;
    Rect rect() const { return {at.x, at.y, size, size}; }
};

/// Joins two rooms on different levels.
struct Stairs {
    StairsDirection direction = StairsDirection::down;
    Landing from;
    /// Empty where they lead off the map.
    std::optional<Landing> to;
    /// Set for a trapdoor.
    std::optional<OpeningKind> door;
    std::string style;
    DoorMaterial material = DoorMaterial::wood;
    std::optional<int> key;
    bool added = false;
    Barrier barrier = Barrier::door;
    PassingRules passing;
    /// The handle of the place that they lead into. They then have no `to`.
    std::string place;
    Details details;

    bool operator==(const Stairs&) const = default;
};

enum class PathKind : uint8_t { critical, key, reward, dead_end, hidden, detour };
constexpr auto names_of(PathKind) {
    return names("critical", "key", "reward", "dead_end", "hidden", "detour");
}

/// A run of rooms in a mission. It leaves its parent at `from`; a detour comes back at `to`.
struct Path {
    PathKind kind = PathKind::critical;
    std::optional<int> parent;
    std::optional<RoomRef> from;
    std::optional<RoomRef> to;
    std::vector<RoomRef> rooms;
    std::optional<int> key;

    bool operator==(const Path&) const = default;
};

struct CatalogEntry {
    std::string name;
    std::vector<std::string> keywords;

    bool operator==(const CatalogEntry&) const = default;
};

/// A level's place in a dungeon. The level itself is immutable, so dungeons can share it.
struct LevelEntry {
    std::shared_ptr<const Level> level;
    /// Where the level's own text starts in the recipe's.
    int text_offset = 0;
};

/// Which levels to take, from 0, both ends included.
struct LevelRange {
    int first = 0;
    int last = 0;

    int count() const { return last - first + 1; }
    bool contains(int level) const { return level >= first && level <= last; }
};

/// A hand edit that no longer fits the map. It stays in the recipe, in case it fits again.
struct SkippedEdit {
    /// An index into the recipe's edits.
    int edit = 0;
    std::string reason;

    bool operator==(const SkippedEdit&) const = default;
};

struct Dungeon;

/// A dungeon behind an entrance. It is whole in itself, with its own recipe, levels and key numbers.
struct Place {
    /// What its stairs and the table `place_edits` call it.
    std::string handle;
    std::shared_ptr<const Dungeon> dungeon;
};

struct Dungeon {
    Recipe recipe;
    std::string name;
    std::vector<LevelEntry> levels;
    std::vector<Stairs> stairs;
    std::optional<RoomRef> start;
    std::optional<RoomRef> goal;
    std::vector<Path> paths;
    std::vector<CatalogEntry> catalog;
    /// Notes on the whole. Each level has its own too.
    std::vector<Note> notes;
    /// Set when this is only some levels of what the recipe makes.
    std::optional<LevelRange> excerpt;
    /// One line on what the place is.
    std::string story;
    /// The wandering monsters, as the lines of a table to roll on.
    std::vector<std::string> wanderers;
    /// What holds for the whole place, such as its history or its light.
    Details details;
    std::vector<SkippedEdit> skipped_edits;
    /// In the order of play.
    std::vector<Place> places;
    /// Set once it is stocked.
    std::optional<Adventure> adventure;
    /// What the players know of it, once worked out.
    Memo memo;

    int level_count() const { return static_cast<int>(levels.size()); }
    const Level& level(int index) const { return *levels[index].level; }
    /// A level's index among all that the recipe makes, which differs in an excerpt.
    int recipe_level(int index) const { return index + (excerpt ? excerpt->first : 0); }
    const Room& room(RoomRef ref) const { return level(ref.level).rooms[ref.room]; }
    void add_level(Level level, int text_offset = 0) {
        levels.push_back({std::make_shared<const Level>(std::move(level)), text_offset});
    }

    /// Corridors are not counted.
    int room_count() const;
    /// Every note, with its place in the recipe's whole text.
    std::vector<Note> all_notes() const;
};

/// A flight of stairs as seen from one of its ends.
struct StairsEnd {
    const Stairs* stairs = nullptr;
    StairsDirection direction = StairsDirection::down;
    Landing here;
    std::optional<Landing> there;
};

std::vector<StairsEnd> stairs_on(const Dungeon& dungeon, int level);

/// The ends of the dungeon's stairs, level by level.
std::vector<std::vector<Landing>> landings_of(const Dungeon& dungeon);

/// Only these levels. Stairs to the others lead off the map.
Dungeon excerpt_of(const Dungeon& dungeon, LevelRange levels);

/// The room's label, or else its kind and number.
std::string room_name(const Dungeon& dungeon, RoomRef ref);

}  // namespace undercroft
