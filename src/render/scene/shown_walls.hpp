#pragma once

#include "analysis/walls.hpp"
#include "render/scene/view.hpp"

namespace undercroft {

/// What is left of the walls, still in long runs, without those that the view turns off. A wall between a room and
/// a corridor is the room's.
std::vector<Wall> shown_walls(std::vector<Wall> walls, const Level& level, const FloorPlan& plan,
                              const ViewSettings& view);

}  // namespace undercroft
