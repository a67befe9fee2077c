#pragma once

#include "generate/techniques/classic/carve/cell_map.hpp"

namespace undercroft::classic {

/// What matters about an opening when doors are hung.
enum class EntranceKind : uint8_t {
    /// Between two parts of a special room.
    inner,
    needed,
    /// There is another way round, with no such entrance on it.
    spare,
    /// It touches another, for want of any better place, so it never gets a door.
    cramped
};

/// Adds the corridors to the level, and opens the crossings that are needed or well spaced. The result
/// describes each of the level's openings.
std::vector<EntranceKind> open_entrances(Level& level, CellMap& map);

}  // namespace undercroft::classic
