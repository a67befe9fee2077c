#pragma once

#include "analysis/level_geometry.hpp"
#include "render/marks/drawing.hpp"

namespace undercroft::symbols {

/// Where a cave goes on unseen, a little floor that fades out beyond the opening, between dashed walls if there is a
/// pen.
void draw_cave_exits(Drawing& drawing, const LevelGeometry& geometry, Colour floor, std::optional<Pen> walls = {});

}  // namespace undercroft::symbols
