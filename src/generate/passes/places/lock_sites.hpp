#pragma once

#include "analysis/links.hpp"

#include <vector>

namespace undercroft::places {

/// A plain, narrow opening that is the only way to some rooms.
struct LockSite {
    int level = 0;
    /// An index into that level's openings.
    int opening = 0;
    // What lies behind it.
    bool guards_goal = false;
    bool guards_key = false;
    bool guards_reward = false;
};

/// The dungeon must have a start.
std::vector<LockSite> lock_sites_of(const Dungeon& dungeon, const Links& links);

}  // namespace undercroft::places
