#pragma once

#include <unordered_map>
#include <unordered_set>

#include "model/joined_world.hpp"
#include "model/object_catalog.hpp"
#include "params/json.hpp"

namespace undercroft {

int read_id(const Field& field);
/// Fails if the item's `id` has been seen, and otherwise adds it.
void require_new_id(const Field& item, std::unordered_set<int>& seen);

// The members `key` and `keywords`, which several kinds of item have.
std::optional<int> read_key(const Field& field);
std::vector<std::string> read_keywords(const Field& field);

/// Its source must lie in a text of this size.
Note note_of(const Field& field, size_t text_size);

/// Reads a dungeon file's levels and all that lies on them, an item at a time. An item may name only the levels and
/// rooms that were read before it.
class LevelItemReader {
public:
    /// Stairs, and notes on no level, go straight into the dungeon. Its recipe and the catalog must be set by then.
    LevelItemReader(Dungeon& dungeon, const ObjectCatalog& objects) : dungeon_(dungeon), objects_(objects) {}

    /// Each list has ids of its own.
    void begin_list() { ids_ = {}; }

    void read_level(const Field& field);
    void read_room(const Field& field);
    void read_opening(const Field& field);
    void read_stairs(const Field& field);
    void read_feature(const Field& field);
    void read_stand_in(const Field& field);
    void read_terrain(const Field& field);
    void read_region(const Field& field);
    void read_caption(const Field& field);
    void read_note(const Field& field);

    /// The room with this id.
    RoomRef room_of(const Field& field) const;
    /// For each level, its place's index, or -1 for the world's own.
    const std::vector<int>& place_of_level() const { return place_of_level_; }

    void move_levels_to_dungeon();
    std::vector<StandIn> take_stand_ins() { return std::move(stand_ins_); }

private:
    template <class Item>
    Item& add_to(int level, std::vector<Item> Level::*list);
    int level_of(const Field& field) const;
    RoomId room_on(int level, const Field& field) const;
    size_t text_size_on(std::optional<int> level) const;
    Landing read_landing(const Field& field, const std::string& prefix) const;
    Feature feature_of(const Field& field, RoomRef room) const;

    Dungeon& dungeon_;
    const ObjectCatalog& objects_;
    std::vector<Level> levels_;
    std::vector<int> place_of_level_;
    std::vector<StandIn> stand_ins_;
    std::unordered_map<int, RoomRef> rooms_;
    std::unordered_set<int> ids_;
};

}  // namespace undercroft
