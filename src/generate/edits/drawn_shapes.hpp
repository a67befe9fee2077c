#pragma once

#include <string>
#include <vector>

#include "generate/edits/edit.hpp"

// What each edit draws, whatever is on the map: its cells, and the guides for its walls.
namespace undercroft::edits {

/// Why the corners make no room. Empty if they do.
std::string fault_of(const DrawPolygon& draw);

Room shape_of(const DrawRoom& draw);
/// The polygon must have no fault.
Room shape_of(const DrawPolygon& draw);
Room shape_of(const PaintCorridor& paint);
Room shape_of(const PaintCave& paint);
Room shape_of(const PaintTerrain& paint);
Room shape_of(const EraseTerrain& erase);

/// Every place of a square corridor's brush, in order.
std::vector<Point> track_of(const PaintCorridor& paint);

}  // namespace undercroft::edits
