#pragma once

#include "io/export/format/format.hpp"

namespace undercroft {

/// An SVG of each level.
Format svg_format();

struct SvgOptions {
    std::string title;
    double cells_per_inch = 5;
    /// For the picture that stands in for raster layers.
    int pixels_per_cell = 32;
};

/// The drawing's page, at 100 units to a cell.
void write_svg(const Drawing& drawing, const SvgOptions& options, const ByteSink& sink,
               const WriteProgress& progress = {});

}  // namespace undercroft
