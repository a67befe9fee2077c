#pragma once

#include "render/overlays/regions/overlap.hpp"
#include "render/scene/scene.hpp"

namespace undercroft::regions {

/// Fills the box between two corners with a pattern that lines up with every other box's.
void draw_pattern(const Canvas& canvas, FillPattern pattern, Vec low, Vec high, Pen pen, double period);

void draw_line(const Canvas& canvas, LineStyle line, Vec from, Vec to, Pen pen);

void outline_room(const Canvas& canvas, const Room& room, Pen pen);

/// The outlines and patterns of one sheet's regions within these cells. Patterns too fine to see become washes.
void draw_sheet(Drawing& drawing, const RegionOverlaps& overlap, const RegionOverlaps::RegionGrid& sheet, double inset,
                Rect area, double pixels_per_cell);

/// Writes the regions' names on tags in their colours, clear of each other.
void draw_region_names(Drawing& drawing, const Scene& scene, const RegionOverlaps& overlap);

/// Lettering on a round-ended tag. `at` is the middle of its left end.
void draw_tag(Drawing& drawing, const std::string& text, Vec at, double size, Colour colour);

}  // namespace undercroft::regions
