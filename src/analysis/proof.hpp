#pragma once

#include <optional>
#include <vector>

#include "analysis/check.hpp"

namespace undercroft {

/// What trying every way of playing has shown.
struct QuestProof {
    /// False if there were too many ways. What the rest says is still so, but there may be more wrong.
    bool is_complete = true;
    /// For each room by its number, false if no play enters it.
    std::vector<bool> reachable;
    /// Set if the goal can be reached, and can also be put out of reach. To have entered it once is to have won.
    std::optional<StrandingPlay> stranding;
};

/// The dungeon must have a start, and its geometry must be sound.
QuestProof prove_quest(const Dungeon& dungeon, const Links& links);

/// The play from the start to this room, by its number, that enters the fewest rooms. Nothing if none is found. Where
/// there are too many plays to compare, it is the one that always goes for the nearest key.
std::optional<std::vector<Link>> shortest_win(const Dungeon& dungeon, const Links& links, int goal);

}  // namespace undercroft
