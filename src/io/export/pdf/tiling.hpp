#pragma once

#include "io/export/pdf/inked_cells.hpp"
#include "io/export/pdf/pdf_page.hpp"

namespace undercroft {

/// One level at a true scale.
struct TrueScaleMap {
    int level = 0;
    /// For the margins and the bookmarks.
    std::string title;
    /// The drawing's.
    Rect page;
    Paper paper = Paper::a4;
    double cells_per_inch = 5;
};

struct PrintedLevel {
    /// Empty if there would be more than `most_pages`.
    std::vector<PdfPage> pages;
    /// The cells between each page's cut marks. Empty if one page holds the map.
    std::vector<Rect> tiles;
};

/// The fewest pages that show all that is covered: one if it fits, or else tiles to trim and join. Many tiles have
/// a guide before them.
PrintedLevel printout_of(const TrueScaleMap& map, const InkedCells& inked);

}  // namespace undercroft
