#pragma once

#include "generate/common/technique.hpp"
#include "generate/regions/roles/derive_roles.hpp"

namespace undercroft::roles {

/// Brings the stored roles up to date with whatever the passes before it changed.
GenerationPass pass();
/// Only a map with regions stores its roles, so that no other pays for them.
void update_stored_roles(Dungeon& dungeon);

/// For any dungeon, as it stands after its hand edits.
regions::DungeonRoles roles_of(const Dungeon& dungeon);

}  // namespace undercroft::roles
