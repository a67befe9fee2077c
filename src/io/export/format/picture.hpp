#pragma once

#include "io/export/format/format.hpp"
#include "io/image/encoding.hpp"

namespace undercroft {

/// Of a picture of this page that can be made at all.
int largest_pixels_per_cell(Rect page, ImageEncoding encoding = ImageEncoding::png);
/// Why a picture of a level cannot be made at this scale, and the largest setting that works.
std::string why_too_large(const FormatRequest& request, int level, Rect page, int64_t scale,
                          ImageEncoding encoding = ImageEncoding::png);

/// The size of a cell in any picture of a page: by view.dpi, or else view.pixels_per_cell. If both are 0 it is `usual`,
/// or less where that would be too large. A `usual` of 0 is whatever suits the style.
int pixels_per_cell_of(const FormatRequest& request, Rect page, int usual = 0);

/// For a level that must be one picture. Refuses one too large to make, naming the largest setting that works, and
/// warns of one too large for a tabletop.
FileSize checked_picture_size(const FormatRequest& request, int level, Rect page, int pixels_per_cell, FormatPlan& plan,
                              ImageEncoding encoding = ImageEncoding::png);

struct PictureOptions {
    ImageOptions image;
    /// As the user gave it, in MB.
    int upload_limit = 0;
    /// What that leaves for the picture. 0 is no limit.
    size_t most_bytes = 0;
    /// It goes with another file, so the user cannot ask for another encoding.
    bool has_fixed_encoding = false;
};

/// With the quality and the upload limit that the view asks for.
PictureOptions picture_options_of(const FormatRequest& request, ImageEncoding encoding);

/// Paints these cells into the content of a picture file.
void write_picture(const Drawing& drawing, Rect cells, int pixels_per_cell, const PictureOptions& options,
                   const WriteProgress& progress, const ByteSink& sink);
/// The same in base64, for a file that has `other_bytes` beside it.
void write_picture_as_base64(const Drawing& drawing, Rect cells, int pixels_per_cell, PictureOptions options,
                             const WriteProgress& progress, const ByteSink& sink, size_t other_bytes);

std::string base64_of(std::string_view bytes);

}  // namespace undercroft
