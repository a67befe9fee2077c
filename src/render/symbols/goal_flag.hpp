#pragma once

#include <optional>

#include "render/marks/canvas.hpp"
#include "render/scene/scene.hpp"

namespace undercroft::symbols {

/// Where the goal's flag stands, if the goal is on this level and was chosen by a user or in a graph. A generator's own
/// goal shows by its reward.
std::optional<Point> goal_flag_cell(const Dungeon& dungeon, int index);

/// A chequered flag, about a cell and a half high.
void draw_goal_flag(const Canvas& canvas, const Palette& palette);

/// The level's flag, over any style, and its entry in the legend.
void draw_goal(Drawing& drawing, const Scene& scene, Legend& legend);

}  // namespace undercroft::symbols
