#pragma once

#include <span>

#include "generate/regions/place/room_groups.hpp"
#include "generate/regions/roles/derive_roles.hpp"

namespace undercroft::regions {

/// Writes them into the rooms' `roles` after the designer's, in place of any earlier ones.
void store_roles(Level& level, std::span<const DerivedRoles> roles);
/// Whether `store_roles` would change nothing.
bool has_stored(const Level& level, std::span<const DerivedRoles> roles);

/// Gives their roles to the rooms of levels that a technique has yet to add to its dungeon, which must already have
/// its start, goal and stairs.
void give_roles(const Dungeon& dungeon, std::span<Level> levels);

/// Lets the layers' `on` queries see a room's roles. A keyword of the tables hides a role of the same name.
void offer_roles(CoverableRoom& coverable, const Room& room, const RegionRules& rules);

}  // namespace undercroft::regions
