#pragma once

#include "formats/export.hpp"

namespace undercroft {

/// Makes each level's PNG, with the whole dungeon inside it. The dungeon must outlive the writer.
Format::Writer map_picture_writer(const Dungeon& dungeon);

/// Refuses a picture too large to make, and names the largest view.pixels_per_cell that would work.
void vet_picture_size(const Dungeon& dungeon, LevelRange levels);

/// The largest view.pixels_per_cell at which a page can be made into a picture, or 0.
int largest_pixels_per_cell(Rect page);

}  // namespace undercroft
