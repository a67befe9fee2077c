#pragma once

#include "base/error.hpp"
#include "io/export/format/format.hpp"

namespace undercroft {

/// Browsers, and so most tabletops, cannot show a picture with a longer side.
inline constexpr int longest_tabletop_side = 16'384;

/// The refusal of a picture that could be made if view.tile_pixels were `usual_tile_pixels`.
class NeedsTiles : public UsageError {
public:
    using UsageError::UsageError;
};
inline constexpr int usual_tile_pixels = 8192;

/// A PNG of each level. The game master's has the whole dungeon inside it.
Format picture_format();

/// The size of a cell in any picture of a page: by view.dpi, or else view.pixels_per_cell. If both are 0 it is `usual`,
/// or less where that would be too large. A `usual` of 0 is whatever suits the style.
int pixels_per_cell_of(const FormatRequest& request, Rect page, int usual = 0);

/// For a level that must be one picture. Refuses one too large to make, naming the largest setting that works, and
/// warns of one too large for a tabletop.
FileSize checked_picture_size(const FormatRequest& request, int level, Rect page, int pixels_per_cell, FormatPlan& plan);

/// Paints these cells, and gives the content of a PNG file. `chunks` are whole chunks to put before the pixels.
std::string png_of(Drawing drawing, Rect cells, int pixels_per_cell, const WriteProgress& progress,
                   std::string_view chunks = {});

}  // namespace undercroft
