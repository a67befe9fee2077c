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
    /// The zone's slots, row by row.
    Grid<int> room_at;
    std::vector<Point> slot_of;
    CoverableRooms rooms;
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
    std::vector<Note> notes;

    /// The room on that side of this one, or `outside`.
    int beside(int room, Side side) const { return room_at.at(slot_of[room] + step(side), outside); }
};

}  // namespace undercroft::regions
