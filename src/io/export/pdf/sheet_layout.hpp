#pragma once

#include <functional>

#include "io/export/pdf/key_text.hpp"
#include "render/page/print.hpp"

namespace undercroft {

/// All that one level's sheet holds.
struct SheetContent {
    int level = 0;
    /// The part of the map to show.
    Rect cells;
    /// Null for a map that fills all of that.
    const InkedCells* inked = nullptr;
    /// How many cells are read as one. It is more than 1 in open country.
    double coarseness = 1;
    TextFlow head;
    std::function<Paragraphs(KeyDetail)> body;
    /// For each side, from 1, and how many there are.
    std::function<Paragraphs(int side, int sides)> foot;
};

struct Sheet {
    std::vector<PdfPage> sides;
    KeyDetail detail = KeyDetail::full;
};

/// On the fewest sides, with as much detail as those hold, and then with the largest map.
Sheet lay_out_sheet(const SheetContent& content, Paper paper);

}  // namespace undercroft
