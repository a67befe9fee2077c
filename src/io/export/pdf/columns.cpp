#include "io/export/pdf/columns.hpp"

#include "render/marks/canvas.hpp"

namespace undercroft {
namespace {

constexpr double gutter = 24;

/// Just past the last row that a column of this height takes, starting from `first`.
size_t column_end(const std::vector<TextRow>& rows, size_t first, double height) {
    size_t end = first;
    for (size_t next = first; next < rows.size(); ++next) {
        height -= rows[next].height + (next > first ? rows[next].space_above : 0);
        if (height < 0) break;
        if (!rows[next].holds_next || next + 1 == rows.size()) end = next + 1;
    }
    return end;
}

void set_column(std::span<const TextRow> rows, Vec corner, PdfPage& pdf_page) {
    const double width = column_width(pdf_page.size);
    for (const TextRow& row : rows) {
        if (&row != rows.data()) corner.y += row.space_above;
        const Canvas canvas(pdf_page.marks, corner);
        if (row.tint) canvas.box({}, {width, row.height}, row.tint);
        if (row.rule) canvas.line({0, row.height - 3}, {width, row.height - 3}, *row.rule);
        for (const Text& text : row.texts) canvas.text(text);
        if (!row.bookmark.empty()) pdf_page.bookmarks.push_back({row.bookmark, true, corner});
        corner.y += row.height;
    }
}

}  // namespace

BoundingBox text_area(Vec paper) {
    return {{48, 46}, paper - Vec{48, 58}};
}

double column_width(Vec paper) {
    return (text_area(paper).size().x - gutter) / 2;
}

void flow(const std::vector<TextRow>& rows, double top, std::vector<PdfPage>& pages) {
    const Vec paper = pages.back().size;
    const BoundingBox area = text_area(paper);
    for (size_t next = 0;; top = area.low.y) {
        double height = area.high.y - top;
        const auto finishes_in = [&](double tall) {
            return column_end(rows, column_end(rows, next, tall), tall) == rows.size();
        };
        while (height > 4 && finishes_in(height - 4)) height -= 4;
        for (const double left : {area.low.x, area.high.x - column_width(paper)}) {
            const size_t end = column_end(rows, next, height);
            set_column(std::span(rows).subspan(next, end - next), {left, top}, pages.back());
            next = end;
        }
        if (next == rows.size() || pages.size() > 4 * most_pages) return;
        pages.push_back({paper});
    }
}

}  // namespace undercroft
