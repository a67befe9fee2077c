#pragma once

#include "analysis/link_cells.hpp"
#include "generate/regions/keywords.hpp"

namespace undercroft::regions {

/// What lies over each room of a level: the regions that cover its first cell, and their keywords there, in the order
/// laid. Nothing covers a corridor.
struct RoomCovers {
    /// Indices into the level's regions.
    ListsByRoom<int> regions;
    /// Each list of keywords that some room has, once. Even a vast level has few, so work on them is best done once.
    std::vector<Keywords> formulas;
    /// By room, an index into `formulas`.
    std::vector<int> formula_of_room;

    const Keywords& keywords(RoomId room) const { return formulas[formula_of_room[room]]; }
};

RoomCovers covers_of(const Level& level);

Rect bounds_of(const Region& region);

}  // namespace undercroft::regions
