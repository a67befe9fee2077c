#pragma once

#include "io/export/format/format.hpp"

namespace undercroft {

/// About how much memory a drawing's marks take, without what its raster layers paint from.
double bytes_in(const Drawing& drawing);

/// That of a level's whole drawing, judged from a few small parts of it.
double estimated_drawing_bytes(const FormatRequest& request, int level, double pixels_per_cell);

/// Throws a UsageError if a vector file's drawing of the level would not fit in memory. It is quick at any size.
void check_drawing_size(const FormatRequest& request, int level, double pixels_per_cell);

}  // namespace undercroft
