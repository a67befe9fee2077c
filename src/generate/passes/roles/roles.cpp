#include "generate/passes/roles/roles.hpp"

#include "generate/edits/apply.hpp"
#include "generate/regions/design_roles.hpp"
#include "generate/regions/roles/store_roles.hpp"

namespace undercroft::roles {

using namespace regions;

GenerationPass pass() {
    return {.apply = [](Dungeon& dungeon, const Technique&, const RunContext&) {
        if (gains_roles_from_outside(dungeon.recipe)) update_stored_roles(dungeon);
    }};
}

void update_stored_roles(Dungeon& dungeon) {
    if (!has_regions(dungeon.recipe) || dungeon.excerpt) return;
    const DungeonRoles all = roles_of(dungeon);
    for (int index = 0; index < dungeon.level_count(); ++index) {
        if (has_stored(dungeon.level(index), all[index])) continue;
        Level level = dungeon.level(index);
        store_roles(level, all[index]);
        dungeon.levels[index].level = std::make_shared<const Level>(std::move(level));
    }
}

DungeonRoles roles_of(const Dungeon& dungeon) {
    return derive_roles(dungeon,
                        edits::has_altered_links(dungeon) ? CriticalRoute::shortest : CriticalRoute::as_planned);
}

}  // namespace undercroft::roles
