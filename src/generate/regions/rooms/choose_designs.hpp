#pragma once

#include <stop_token>

#include "base/random.hpp"
#include "generate/regions/rules.hpp"

namespace undercroft::regions {

/// Gives each room the keywords of the regions over it, and one design from the intersection of their sets, unlike its
/// neighbours' where it can. The rooms must have their roles, since a design that requires one comes first where it is
/// had. Returns each room's design as an index into the catalog; none for a hole.
std::vector<std::optional<int>> choose_designs(Level& level, const RegionRules& rules, const Random& random,
                                               const std::stop_token& stop);

/// Whether a room with these keywords would lead to a place, if it had a key or a reward.
bool can_be_entrance(const Keywords& keywords, const RegionRules& rules);

/// Puts the catalog into the dungeon, with notes on the tables' mistakes and on the designs that are missing.
/// `levels` are as for `holes_of`.
void report_catalog(Dungeon& dungeon, const RegionRules& rules,
                    const std::optional<std::vector<int>>& levels = std::nullopt);

}  // namespace undercroft::regions
