#include "generate/passes/roles/roles.hpp"

#include "generate/common/map_levels.hpp"
#include "generate/edits/apply.hpp"
#include "generate/regions/design_roles.hpp"
#include "generate/regions/roles/level_roles.hpp"
#include "generate/regions/roles/store_roles.hpp"

namespace undercroft::roles {

using namespace regions;

namespace {

LevelRoles level_roles_of(const Dungeon& dungeon) {
    return {dungeon, edits::has_altered_links(dungeon) ? CriticalRoute::shortest : CriticalRoute::as_planned};
}

}  // namespace

GenerationPass pass() {
    return {.apply = [](Dungeon& dungeon, const Technique&, const RunContext& run) {
        if (gains_roles_from_outside(dungeon.recipe)) update_stored_roles(dungeon, run);
    }};
}

void update_stored_roles(Dungeon& dungeon, const RunContext& run) {
    if (!has_regions(dungeon.recipe) || dungeon.excerpt) return;
    const LevelRoles all = level_roles_of(dungeon);
    const auto place_of_level = [&](int index) { return all.place_of(index); };
    replace_levels(dungeon, run, no_input, place_of_level, [&](int index) {
        const std::vector<DerivedRoles> roles = all.of(index);
        if (has_stored(dungeon.level(index), roles)) return dungeon.levels[index].level;
        Level level = dungeon.level(index);
        store_roles(level, roles);
        return std::make_shared<const Level>(std::move(level));
    });
}

DungeonRoles roles_of(const Dungeon& dungeon) {
    const LevelRoles roles = level_roles_of(dungeon);
    DungeonRoles all(dungeon.levels.size());
    for (int index = 0; index < dungeon.level_count(); ++index) all[index] = roles.of(index);
    return all;
}

}  // namespace undercroft::roles
