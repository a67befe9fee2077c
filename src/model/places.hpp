#pragma once

#include "model/dungeon.hpp"

#include <optional>
#include <span>
#include <string>
#include <vector>

namespace undercroft {

/// How many entrances deep a place may lie, and how many places a world may have in all.
inline constexpr int deepest_place = 3;
inline constexpr int most_places = 1000;

/// The handles that lead from a world to one of its places. The world's own is empty.
using PlacePath = std::vector<std::string>;

// Each of these is null if there is none.
const Place* place_with_handle(const Dungeon& dungeon, std::string_view handle);
const Place* place_entered_from(const Dungeon& dungeon, RoomRef room);
const Stairs* stairs_into(const Dungeon& dungeon, const Place& place);
/// The world itself for an empty path.
const Dungeon* dungeon_at(const Dungeon& world, std::span<const std::string> path);

/// Plain stairs that lead up and off the map from its start, and so are the foot of those from outside. Null if none
/// do.
const Stairs* stairs_from_outside(const Dungeon& place);
/// Where one arrives: on those, or else at its entrance. Nothing if it has no start.
std::optional<Landing> arrival_of(const Dungeon& place);
/// Stairs by which a place is left and never entered. They come out at its entrance.
inline bool is_way_out(const Stairs& stairs) {
    return !stairs.to && stairs.direction == StairsDirection::up && stairs.passing.one_way == Travel::forwards;
}

/// A world, or one of its places. It points into the world.
struct WorldMap {
    const Dungeon* dungeon = nullptr;
    PlacePath path;
    /// The map that it is entered from, as an index into the same list.
    std::optional<int> outer;
    /// Among the levels of the whole world, as its file counts them.
    LevelRange levels;
};

/// The world first, and then each place, followed by those within it.
std::vector<WorldMap> maps_of(const Dungeon& world);

}  // namespace undercroft
