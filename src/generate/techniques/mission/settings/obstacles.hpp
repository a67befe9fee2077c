#pragma once

#include "base/random.hpp"
#include "model/level.hpp"
#include "params/table.hpp"

namespace undercroft::mission {

/// What bars the way, and what gets a player past it.
struct ObstacleAndKey {
    std::string name;
    std::string key;
    DoorMaterial material = DoorMaterial::wood;
    Barrier barrier = Barrier::door;
};

const TypedTable<std::vector<ObstacleAndKey>>& obstacle_table();
SharedJson built_in_obstacles();
/// In the order in which the locks take them.
std::vector<ObstacleAndKey> choose_obstacles(const Recipe& recipe, Random random);

}  // namespace undercroft::mission
