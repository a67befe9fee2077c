#pragma once

#include "generate/common/technique.hpp"
#include "generate/regions/roles/derive_roles.hpp"

namespace undercroft::roles {

/// Brings a place's stored roles up to date with the goal and the locks that its world gave it.
GenerationPass pass();
/// Only a map with regions stores its roles, so that no other pays for them.
void update_stored_roles(Dungeon& dungeon, const RunContext& run);

/// For any dungeon, as it stands after its hand edits.
regions::DungeonRoles roles_of(const Dungeon& dungeon);

}  // namespace undercroft::roles
