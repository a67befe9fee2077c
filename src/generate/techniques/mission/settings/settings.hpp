#pragma once

#include "params/schema.hpp"

namespace undercroft::mission {

struct MissionSettings {
    int critical_rooms = 8;
    int levels = 1;
    int max_rooms = 10'000;

    int obstacle_chance = 30;
    int subpath_chance = 25;
    int hidden_chance = 15;
    int detour_chance = 20;
    int dead_end_chance = 0;
    int shortcut_chance = 0;
    int small_keys = 0;
    bool boss_lock = false;

    int max_depth = 3;
    int falloff = 70;
    int subpath_min = 1;
    int subpath_max = 3;
};

const Schema<MissionSettings>& schema();

/// Throws a UsageError, naming both, if two settings contradict each other.
MissionSettings settings_of(const Recipe& recipe);

}  // namespace undercroft::mission
