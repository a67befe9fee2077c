#pragma once

#include <optional>

#include "model/dungeon.hpp"

// PassingRules are kept in a link's own direction. These give them from wherever one stands.
namespace undercroft {

/// With `forwards` as the way out of this room.
inline PassingRules passing_from(const Opening& opening, RoomId room) {
    return room == opening.room ? opening.passing : opening.passing.reversed();
}

inline PassingRules passing_from(const StairsEnd& end) {
    return end.here == end.stairs->from ? end.stairs->passing : end.stairs->passing.reversed();
}

/// The only room from which it can be passed.
inline std::optional<RoomId> one_way_side(const Opening& opening) {
    if (!opening.passing.one_way) return std::nullopt;
    return opening.passing.one_way == Travel::forwards ? opening.room : opening.other;
}

/// The way that one walks through a one-way opening.
inline std::optional<Side> one_way_heading(const Level& level, const Opening& opening) {
    const std::optional<RoomId> from = one_way_side(opening);
    if (!from) return std::nullopt;
    const Edge edge = opening.edge(0);
    return level.rooms[*from].holds(edge.cell) ? edge.side : opposite(edge.side);
}

/// An open shaft, which leads down and never back up.
inline bool is_drop(const Stairs& stairs) {
    const Travel down = stairs.direction == StairsDirection::down ? Travel::forwards : Travel::backwards;
    return stairs.passing.one_way == down && !stairs.passing.stays_open && !stairs.door;
}

/// Whatever locks a drop stands at its top.
inline bool is_foot_of_drop(const Stairs& stairs, StairsDirection direction) {
    return direction == StairsDirection::up && is_drop(stairs);
}

}  // namespace undercroft
