#pragma once

#include <undercroft/undercroft.h>

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "analysis/tile_grid.hpp"
#include "library/arena.hpp"
#include "model/joined_world.hpp"

namespace undercroft::library {

/// Turns a dungeon into the public structs, in which a world is one dungeon and rooms are numbered across all levels.
/// They point into the dungeon and into this, so both must outlive them.
class StructMaker {
public:
    explicit StructMaker(const Dungeon& world);
    StructMaker(const StructMaker&) = delete;
    StructMaker& operator=(const StructMaker&) = delete;

    const Dungeon& whole() const { return joined_ ? joined_->whole : world_; }

    undercroft_summary summary();
    std::span<const undercroft_level> levels();
    std::span<const undercroft_room> rooms();
    std::span<const undercroft_opening> openings();
    std::span<const undercroft_stairs> stairs();
    std::span<const undercroft_feature> features();
    std::span<const undercroft_terrain> terrain();
    std::span<const undercroft_place> places();
    undercroft_walls walls(int level);
    undercroft_tiles tiles(int level, const TileGridSettings& settings);
    undercroft_warnings warnings(const std::vector<std::string>& about_recipe);

private:
    std::span<const JoinedPlace> joined_places() const;
    int32_t index_of(RoomRef room) const { return first_room_[room.level] + room.room; }
    int32_t index_of(std::optional<RoomRef> room) const { return room ? index_of(*room) : UNDERCROFT_NONE; }
    int32_t index_of(int level, std::optional<RoomId> room) const {
        return room ? first_room_[level] + *room : UNDERCROFT_NONE;
    }

    template <class Item>
    int32_t count_on_levels(std::vector<Item> Level::*list) const;
    /// `convert(item, level)` for each item of that list, on every level.
    template <class Item, class Convert>
    auto from_levels(std::vector<Item> Level::*list, const Convert& convert);

    const undercroft_pair* pairs(const Details& details);
    const undercroft_ring* rings(const std::vector<Ring>& outline);
    const undercroft_stats* figures(const Stats& stats);

    const Dungeon& world_;
    std::optional<JoinedWorld> joined_;
    std::vector<int32_t> first_room_;
    Arena arena_;
};

}  // namespace undercroft::library
