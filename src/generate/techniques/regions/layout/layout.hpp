#pragma once

#include "generate/regions/place/room_groups.hpp"
#include "generate/regions/place/slot_regions.hpp"
#include "geometry/grid.hpp"

namespace undercroft::regions {

struct PlacedKey {
    Point slot;
    int key = 0;
    /// Empty for a plain key.
    std::string item;
};

/// One step of a staircase or a link, between two rooms.
struct ConnectorCrossing {
    int from = 0;
    int to = 0;
    /// An index into the layout's regions.
    int region = 0;
    int step = 0;
    bool locked = false;
};

/// A world while its regions are being laid.
struct RegionLayout {
    static constexpr int outside = -1;

    Lattice lattice;
    int levels = 1;
    /// The zones' slots, row by row. Each level lies south of the one above it, with an empty row between.
    Grid<int> room_at;
    std::vector<Point> slot_of;
    CoverableRooms rooms;
    /// Which zone, or piece of one, each room is in.
    std::vector<int> piece_of;
    /// Each room's node of the environment tree. Empty until the themes are laid.
    std::vector<int> node_of;
    int node_count = 0;
    /// For each node, how many of the keys, in their order, may be needed to reach it.
    std::vector<int> keys_before;

    std::vector<SlotRegion> regions;
    std::vector<ConnectorCrossing> crossings;
    std::vector<PlacedKey> keys;
    Point start;
    std::optional<Point> goal;
    /// The rooms that match the query for the goal. Empty if any will do.
    std::vector<bool> suits_goal;
    std::vector<Note> notes;

    /// The room on that side of this one, or `outside`.
    int beside(int room, Side side) const { return room_at.at(slot_of[room] + step(side), outside); }
    int below(int room) const { return room_at.at(slot_of[room] + corner_of(1), outside); }
    Point corner_of(int level) const { return {0, level * (lattice.floors + 1)}; }
    int level_of(Point slot) const { return slot.y / (lattice.floors + 1); }
    /// Where a slot lies on its own level.
    Point on_its_level(Point slot) const { return slot - corner_of(level_of(slot)); }
};

}  // namespace undercroft::regions
