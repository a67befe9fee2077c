#pragma once

#include "base/random.hpp"
#include "model/level.hpp"
#include "params/recipe.hpp"

namespace undercroft::mission {

/// What bars the way, and what gets a player past it.
struct Obstacle {
    std::string name;
    std::string key;
    DoorMaterial material = DoorMaterial::wood;
};

inline constexpr std::string_view obstacle_table = "obstacles";

SharedJson built_in_obstacles();

/// Throws an Error that gives the place of a bad entry.
std::vector<Obstacle> obstacles_of(const Recipe& recipe, std::vector<std::string>* warnings = nullptr);

/// In the order in which the locks take them.
std::vector<Obstacle> choose_obstacles(const Recipe& recipe, Random random);

}  // namespace undercroft::mission
