#pragma once

#include <string_view>

#include "render/marks/canvas.hpp"

namespace undercroft::furniture {

/// Draws a kind of furniture as seen from the side, at its own size, standing on the origin. False if it has no symbol.
/// Given a floor, its colours are paled towards that.
bool draw_upright(const Canvas& canvas, std::string_view kind, Colour ink, std::optional<Colour> floor = {});

/// Draws it from above, backed towards -y, within `half` of the origin, its colours paled towards the floor's. What has
/// no shape from above, such as a banner, is drawn upright instead. False if it has no symbol.
bool draw_from_above(const Canvas& canvas, std::string_view kind, Vec half, Colour ink, Colour floor);

}  // namespace undercroft::furniture
