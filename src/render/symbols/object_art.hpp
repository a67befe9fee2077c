#pragma once

#include "model/object_kind.hpp"
#include "render/marks/canvas.hpp"

namespace undercroft::symbols {

/// Draws an object as seen from the side, at its own size, standing on the origin. False if it has no such art.
/// Given a floor, its colours are paled towards that.
bool draw_side_art(const Canvas& canvas, const ObjectKind& kind, Colour ink, std::optional<Colour> floor = {});

/// Draws it from above, backed towards -y, within `half` of the origin, its colours paled towards the floor's. What has
/// no shape from above, such as a banner, is drawn from the side instead. False if it has no art.
bool draw_plan_art(const Canvas& canvas, const ObjectKind& kind, Vec half, Colour ink, Colour floor);

/// Its own picture, as large as fits within `half` of the origin. False if it has none that can be read.
bool draw_picture(const Canvas& canvas, const ObjectKind& kind, Vec half);

/// What stands for a kind with no art: its name, and where that must be small, its first letters above it.
void draw_name_of(const Canvas& canvas, const ObjectKind& kind, Vec half, Colour ink);

}  // namespace undercroft::symbols
