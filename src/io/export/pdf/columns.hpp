#pragma once

#include "io/export/pdf/pdf_page.hpp"

namespace undercroft {

/// One line of a column. Its marks are placed from its top left corner.
struct TextRow {
    double height = 0;
    std::vector<Text> texts;
    /// Behind the whole row.
    std::optional<Colour> tint;
    /// Along its foot.
    std::optional<Pen> rule;
    /// Dropped at the top of a column.
    double space_above = 0;
    /// It may not end a column.
    bool holds_next = false;
    std::string bookmark;
};

/// Where a booklet's page may have text, leaving room for the running foot.
BoundingBox text_area(Vec paper);
double column_width(Vec paper);

/// Sets rows in two columns, from `top` on the last page, and adds pages of its size as needed. The last two columns
/// end about level.
void flow(const std::vector<TextRow>& rows, double top, std::vector<PdfPage>& pages);

}  // namespace undercroft
