#pragma once

#include "io/export/format/format.hpp"

namespace undercroft {

/// Of a picture of this page that can be made at all.
int largest_pixels_per_cell(Rect page);
/// Why a picture of a level cannot be made at this scale, and the largest setting that works.
std::string why_too_large(const FormatRequest& request, int level, Rect page, int64_t scale);

/// The size of a cell in any picture of a page: by view.dpi, or else view.pixels_per_cell. If both are 0 it is `usual`,
/// or less where that would be too large. A `usual` of 0 is whatever suits the style.
int pixels_per_cell_of(const FormatRequest& request, Rect page, int usual = 0);

/// For a level that must be one picture. Refuses one too large to make, naming the largest setting that works, and
/// warns of one too large for a tabletop.
FileSize checked_picture_size(const FormatRequest& request, int level, Rect page, int pixels_per_cell,
                              FormatPlan& plan);

/// Paints these cells, and gives the content of a PNG file. `chunks` are whole chunks to put before the pixels.
std::string png_of(Drawing drawing, Rect cells, int pixels_per_cell, const WriteProgress& progress,
                   std::string_view chunks = {});

std::string base64_of(std::string_view bytes);

}  // namespace undercroft
