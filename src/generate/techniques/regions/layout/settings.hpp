#pragma once

#include "params/schema.hpp"

namespace undercroft::regions {

struct RegionsSettings {
    int columns = 9;
    int floors = 8;
    int levels = 1;
    int cellars = 25;
    int theme_size = 3;
    int patches = 100;
    int staircases = 4;
    int loops = 20;
    int locked_chance = 20;

    bool operator==(const RegionsSettings&) const = default;
};

const Schema<RegionsSettings>& settings_schema();

}  // namespace undercroft::regions
