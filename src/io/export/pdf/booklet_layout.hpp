#pragma once

#include "io/export/pdf/text_flow.hpp"
#include "render/page/print.hpp"

namespace undercroft {

struct BookletMap {
    /// As in a MapPlacement.
    int map = 0;
    int level = 0;
    Rect cells;
};

/// A heading across the page, and a text in columns round a map.
struct BookletSection {
    std::string bookmark;
    TextFlow head;
    TextFlow body;
    std::optional<BookletMap> map;
    /// Its body is set smaller, in more columns.
    bool is_dense = false;
};

struct BookletPages {
    std::vector<PdfPage> pages;
    /// The page on which each section begins, from 1.
    std::vector<int> starts;
};

/// Each section begins where the last one ended. A map that has no space there heads the next page.
BookletPages lay_out_booklet(const std::vector<BookletSection>& sections, Paper paper, double type_size);

/// The map alone. A wide one has the page on its side.
PdfPage page_with_map(const BookletMap& map, Paper paper);

void add_running_feet(std::vector<PdfPage>& pages, const std::string& title);

}  // namespace undercroft
