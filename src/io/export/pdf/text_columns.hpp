#pragma once

#include <vector>

#include "io/export/pdf/inked_cells.hpp"
#include "io/export/pdf/pdf_page.hpp"

namespace undercroft {

/// From left to right on a page, in points.
struct LineSpan {
    double left = 0;
    double right = 0;

    bool operator==(const LineSpan&) const = default;
    double width() const { return right - left; }
};

/// A column of a page, which a map may cut into.
struct TextColumn {
    static constexpr double band_height = 4;

    BoundingBox box;
    /// What is free of each band from the top. The rest of the column is all free.
    std::vector<LineSpan> bands;
    /// A block of which fewer lines fit at the foot goes whole to the next column.
    int fewest_lines_before_a_break = 6;

    /// What is free all the way between two heights.
    LineSpan free_between(double top, double bottom) const;
};

/// Equal columns of about this width.
std::vector<TextColumn> columns_in(const BoundingBox& area, double width, double gutter);

/// Keeps the columns clear of a map: of its inked cells, or without those of its whole window.
void keep_clear_of(std::vector<TextColumn>& columns, const MapPlacement& map, const InkedCells* inked);

}  // namespace undercroft
