#include "generate/recheck.hpp"

#include "generate/check_by_level.hpp"
#include "generate/check_places.hpp"
#include "generate/generate.hpp"
#include "generate/passes/editing/editing.hpp"

namespace undercroft {
namespace {

/// An edited map is held to fewer.
bool passed_same_rules(const Dungeon& sound, const Dungeon& now) {
    const Recipe& before = sound.recipe;
    return before.technique == now.recipe.technique && before.params == now.recipe.params &&
           before.tables == now.recipe.tables && sound.catalog == now.catalog && !sound.excerpt &&
           (editing::is_edited(now) || !editing::is_edited(sound));
}

}  // namespace

Faults recheck(const Dungeon& dungeon, const Dungeon& sound) {
    if (!dungeon.places.empty()) {
        Faults faults = check_own_levels(dungeon);
        check_places(dungeon, &sound, faults);
        return faults;
    }
    // A fault is worded for the whole dungeon.
    return passed_same_rules(sound, dungeon) && passes_level_by_level(dungeon, sound) ? Faults() : check(dungeon);
}

}  // namespace undercroft
