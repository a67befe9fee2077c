#include "generate/techniques/mission/settings/settings.hpp"

#include "generate/common/count_param.hpp"
#include "params/recipe.hpp"

namespace undercroft::mission {
namespace {

Need needs_branches(const Recipe& recipe) {
    return need_unless(!recipe.param_is("max_depth", 0), "max_depth above 0");
}

Need needs_subpaths(const Recipe& recipe) {
    return first_of(
        {needs_branches(recipe), need_unless(!recipe.param_is("subpath_chance", 0), "subpath_chance above 0")});
}

Param tuned_only_if_asked(Param param) {
    param.tunable = Tunable::if_asked;
    return param;
}

}  // namespace

const Schema<MissionSettings>& schema() {
    static const auto described =
        Schema<MissionSettings>()
            .group("Quest")
            .add(&MissionSettings::critical_rooms,
                 essential(
                     not_above("max_rooms", count_param("critical_rooms", "", "rooms", 3, 5000,
                                                        "The rooms from the start to the goal. None can be skipped."))))
            .add(&MissionSettings::levels,
                 essential({.name = "levels",
                            .min = 1,
                            .max = 50,
                            .help = "The floors that the critical path goes down through, by stairs.",
                            .tunable = Tunable::if_asked,
                            .at_most = "critical_rooms"}))
            .add(&MissionSettings::max_rooms,
                 essential(count_param("max_rooms", "", "rooms", 3, 10'000,
                                       "Branching stops at this many rooms. Connectors do not count.")))
            .group("Branches")
            .add(&MissionSettings::obstacle_chance,
                 essential(percent_param("obstacle_chance",
                                         "How often a connection is locked, with a subpath to its key beside it.",
                                         needs_branches)))
            .add(&MissionSettings::subpath_chance,
                 percent_param("subpath_chance", "How often a room has a subpath to a reward.", needs_branches))
            .add(&MissionSettings::hidden_chance,
                 percent_param("hidden_chance",
                               "How often a room has a secret door, with a subpath to a reward behind it.",
                               needs_branches))
            .add(
                &MissionSettings::detour_chance,
                percent_param("detour_chance", "How often a connection that is not locked also has a longer way round.",
                              needs_branches))
            .add(&MissionSettings::dead_end_chance,
                 percent_param("dead_end_chance", "How often a subpath in plain sight has no reward after all.",
                               needs_subpaths))
            .group("Shortcuts and keys")
            .add(&MissionSettings::shortcut_chance,
                 tuned_only_if_asked(percent_param(
                     "shortcut_chance",
                     "How often a connection opens only from its far side, so that a longer way is walked first.",
                     needs_branches)))
            .add(&MissionSettings::small_keys,
                 {.name = "small_keys",
                  .min = 0,
                  .max = 50,
                  .help = "How many locks each use up a small key, which fits any of them.",
                  .needs = needs_branches,
                  .tunable = Tunable::if_asked})
            .add(&MissionSettings::boss_lock,
                 {.name = "boss_lock",
                  .help = "The goal lies behind a boss door, with a subpath to the boss key.",
                  .needs = needs_branches,
                  .tunable = Tunable::if_asked})
            .group("Subpaths")
            .add(&MissionSettings::max_depth, {.name = "max_depth",
                                               .min = 0,
                                               .max = 6,
                                               .help = "How deep subpaths nest. 0 leaves only the critical path."})
            .add(&MissionSettings::falloff,
                 percent_param("falloff", "How much of each chance is lost at every step of depth.", needs_branches))
            .add(&MissionSettings::subpath_min,
                 not_above("subpath_max",
                           count_param("subpath_min", "Shortest", "rooms", 1, 12, "The fewest rooms in a subpath.")))
            .add(&MissionSettings::subpath_max,
                 count_param("subpath_max", "Longest", "rooms", 1, 12, "The most rooms in a subpath."));
    return described;
}

MissionSettings settings_of(const Recipe& recipe) {
    require_order(schema().params(), recipe.params);
    return schema().read(recipe.params);
}

}  // namespace undercroft::mission
