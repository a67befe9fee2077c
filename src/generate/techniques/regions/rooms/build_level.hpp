#pragma once

#include "generate/techniques/regions/layout/layout.hpp"

namespace undercroft::regions {

/// A level whose rooms are still bare, and which room each slot became.
struct LatticeLevel {
    static constexpr RoomId no_room = -1;

    Level level;
    Grid<RoomId> room_at;
};

/// 0 for each slot that is to be a room, and `no_room` for the rest.
Grid<RoomId> slots_in_zones(const Lattice& lattice, const std::vector<SlotRegion>& regions, const RegionRules& rules);

/// Rooms and openings follow from the regions alone, so they follow every edit too.
LatticeLevel build_level(const Lattice& lattice, const std::vector<SlotRegion>& regions, const RegionRules& rules);

/// Opens the outer wall of the first room, where it faces the open air on the side that the world is entered from.
void open_front_door(LatticeLevel& built, Point start, const WorldSettings& setting);

}  // namespace undercroft::regions
