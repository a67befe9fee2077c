#pragma once

#include <vector>

#include "generate/edits/level_editor.hpp"

// Where a stroke breaks through walls. `before` and `after` are the floor before and after it was dug.
namespace undercroft::edits {

/// The walls that lie under the stroke. One that it only runs beside stays.
std::vector<Edge> edges_covered(const Room& stroke, const FloorPlan& before, const FloorPlan& after);

/// The edges that the brush passes over. A corridor that ends in rock, facing a wall, goes through it.
std::vector<Edge> edges_crossed(const PaintCorridor& paint, const Room& stroke, const FloorPlan& before,
                                const FloorPlan& after);

/// Opens walls that may be met aslant or on a curve, and so in steps. Each mouth gets one door, on its longest straight
/// stretch. A doorway needs no frame, so a stepped one is left wide open.
void open_mouths(const LevelEditor& editor, const std::vector<Edge>& edges, const FloorPlan& after, OpeningKind kind);

}  // namespace undercroft::edits
