#pragma once

#include <functional>
#include "render/scene/scene.hpp"

namespace undercroft::indoors {

/// Stars, and a planet in the south-west corner of the sheet if there is room. They keep off the cells that are taken.
void draw_stars(const Canvas& canvas, const Scene& scene, Rect sheet, Rect visible,
                const std::function<bool(Rect)>& is_taken);

/// In these the origin is on the hull, which lies towards +y.
void draw_solar_wing(const Canvas& canvas, double length, double width, Colour frame, Colour ink);
/// It is 4 cells long and 8 across, with its hatch at the origin.
void draw_shuttle(const Canvas& canvas, Colour trim, Colour ink);

}  // namespace undercroft::indoors
