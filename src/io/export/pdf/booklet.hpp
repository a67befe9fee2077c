#pragma once

#include "io/export/format/format.hpp"
#include "io/export/pdf/pdf_page.hpp"

namespace undercroft {

/// The game master's booklet has headings and a key of its own, so its maps need numbers and no title or notes.
void fit_for_booklet(Values& view);

/// How the map on the title page is drawn.
Values cover_view(Values view);

/// A title page, and then each level's map and key. Players get the maps alone.
/// It stops early, once it has more than `most_pages`.
std::vector<PdfPage> booklet_of(const FormatRequest& request);

}  // namespace undercroft
