#pragma once

#include "io/export/format/format.hpp"
#include "io/export/pdf/pdf_page.hpp"

namespace undercroft {

/// The game master's sheet has its own title and scale, and its text stands on the paper round the map.
void fit_for_one_page(Values& view);

/// For each level, its map, story and key on one side, or on as few as hold them. The plan's remarks say what gave way.
std::vector<PdfPage> one_page_sheets_of(const FormatRequest& request, FormatPlan& plan);

}  // namespace undercroft
