#pragma once

#include "generate/techniques/regions/layout.hpp"

namespace undercroft::regions {

/// A level whose rooms are still bare, and which room each slot became.
struct Built {
    static constexpr RoomId no_room = -1;

    Level level;
    Grid<RoomId> room_at;
};

/// Rooms and openings follow from the regions alone, so they follow every edit too.
Built build_level(const Lattice& lattice, const std::vector<Laid>& regions, const RegionRules& world);

/// A region that makes no ways, in cells.
Region region_in_cells(const Laid& laid, const Lattice& lattice, const RegionRules& world);

/// Opens the outer wall of the first room, where it faces the open air on the side that the world is entered from.
void open_front_door(Built& built, Point start, EntranceSide entrance);

}  // namespace undercroft::regions
