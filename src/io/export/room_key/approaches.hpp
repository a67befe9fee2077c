#pragma once

#include <optional>
#include <vector>

#include <span>
#include "analysis/link_cells.hpp"
#include "model/dungeon.hpp"

namespace undercroft {

/// Where the players come upon something. A corridor has no entry in the key, so it goes by the room before it.
struct KeyPlace {
    RoomId room = 0;
    /// The wall of that room in which it is, or by which its corridor leaves.
    std::optional<Side> side;
    bool in_corridor = false;
};

/// The wall of this room that an opening is in.
Side wall_of(const Opening& opening, const Room& room);

/// How players who enter a level come to each part of it, by as few secret doors and locks as they can.
class LevelApproaches {
public:
    LevelApproaches(const Dungeon& dungeon, int level);

    /// The side that they reach first, or both sides of a secret door if neither is hidden behind the other.
    std::vector<KeyPlace> places_of(const Opening& opening) const;
    /// Nothing on a level that is all corridor.
    std::optional<KeyPlace> place_of(RoomId room) const { return arrivals_[room].place; }
    std::span<const LinkCells> links_of(RoomId room) const { return links_[room]; }

private:
    struct Cost {
        int secrets = 0;
        int locks = 0;
        int steps = 0;

        friend auto operator<=>(const Cost&, const Cost&) = default;
    };
    struct Arrival {
        std::optional<Cost> cost;
        std::optional<KeyPlace> place;
    };

    void spread_from(const std::vector<std::pair<Cost, RoomId>>& sources);
    std::optional<KeyPlace> place_beside(const Opening& opening, RoomId room) const;

    const Level& level_;
    ListsByRoom<LinkCells> links_;
    std::vector<Arrival> arrivals_;
};

}  // namespace undercroft
