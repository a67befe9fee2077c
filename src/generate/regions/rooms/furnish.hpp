#pragma once

#include "generate/placement/room_placer.hpp"
#include "generate/regions/rules.hpp"

namespace undercroft::regions {

/// For what the game needs, such as keys. Each goes in even if its room is full.
void put_landmarks(Level& level, const std::vector<Feature>& landmarks, const Random& random,
                   const std::vector<Landing>& landings = {});

/// What each room's keywords and design bring. A piece that finds no place is left out.
void furnish(Level& level, const std::vector<Landing>& landings, const Recipe& recipe,
             const std::vector<std::optional<int>>& designs, const Random& random);

}  // namespace undercroft::regions
