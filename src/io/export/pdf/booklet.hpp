#pragma once

#include "io/export/format/format.hpp"
#include "io/export/pdf/pdf_page.hpp"

namespace undercroft {

/// The game master's booklet has headings and a key of its own, so its maps need numbers and no title or notes.
void fit_for_booklet(Values& view);

/// The title, the contents, and each level's map and key, one straight after another. A world's is an atlas.
/// It stops early, once it has more than `most_pages`.
std::vector<PdfPage> booklet_of(const FormatRequest& request);

/// For the players: each level's map alone, fitted to a page.
std::vector<PdfPage> handouts_of(const FormatRequest& request);

}  // namespace undercroft
