#include "io/export/pdf/booklet_layout.hpp"

#include "base/wording.hpp"
#include "io/export/format/paper.hpp"
#include "render/marks/canvas.hpp"
#include "render/paint/text.hpp"

namespace undercroft {
namespace {

constexpr double booklet_column_width = 255;
constexpr double booklet_gutter = 18;
constexpr double dense_type = 8;
constexpr double space_under_head = 8;
constexpr double space_over_section = 18;
/// Less of a page is not worth beginning a section on.
constexpr double least_section_height = 130;
/// In points to a cell: a map with a key needs no more than the first, and is hard to read below the second.
constexpr double ample_cell = 11;
constexpr double small_cell = 6;

/// It leaves space for the running foot.
BoundingBox booklet_area(Vec paper) {
    return {{38, 36}, paper - Vec{38, 50}};
}

MapPlacement placed_in(const BookletMap& map, const BoundingBox& space, double largest) {
    MapPlacement placement = fitted_placement(map.level, map.cells, space, largest);
    placement.map = map.map;
    return placement;
}

Vec paper_for(const BookletMap& map, Paper paper, double least_cell) {
    const auto cell_on = [&](Vec size) { return placed_in(map, booklet_area(size), HUGE_VAL).points_per_cell; };
    const Vec upright = size_of(paper);
    const bool turned = cell_on(upright) < least_cell && cell_on(on_its_side(upright)) > 1.3 * cell_on(upright);
    return turned ? on_its_side(upright) : upright;
}

class BookletLayout {
public:
    BookletLayout(Paper paper, double type_size) : paper_(paper), size_(type_size) {}

    BookletPages take() && { return std::move(made_); }

    void add(const BookletSection& section) {
        std::optional<BookletMap> map = section.map;
        const Vec upright = size_of(paper_);
        const Vec map_paper = map ? paper_for(*map, paper_, small_cell) : upright;
        if (made_.pages.size() <= most_pages) {
            const double head = section.head.set_across({{}, booklet_area(upright).size()}, size_);
            if (made_.pages.empty() || free_area().size().y < head + least_section_height) new_page(map_paper);
        }
        made_.starts.push_back(static_cast<int>(made_.pages.size()));
        if (made_.pages.size() > most_pages) return;
        page().bookmarks.push_back({section.bookmark, false, free_area().low});
        top_ = section.head.set_across(free_area(), size_, &page()) + space_under_head;
        for (TextCursor at; made_.pages.size() <= most_pages; new_page(map ? map_paper : upright)) {
            const bool has_map = map && page().size == map_paper && place(*map);
            if (has_map) map.reset();
            fill(section, at, has_map);
            if (!map && section.body.is_done(at)) break;
        }
        top_ += space_over_section;
    }

private:
    PdfPage& page() { return made_.pages.back(); }

    BoundingBox free_area() {
        BoundingBox area = booklet_area(page().size);
        area.low.y = top_;
        return area;
    }

    void new_page(Vec size) {
        made_.pages.push_back({size});
        top_ = booklet_area(size).low.y;
    }

    /// At the top of what is free, unless that would shrink it much.
    bool place(const BookletMap& map) {
        if (page().placement) return false;
        const BoundingBox area = free_area();
        MapPlacement placement = placed_in(map, area, ample_cell);
        const double wanted = placed_in(map, booklet_area(page().size), ample_cell).points_per_cell;
        const bool is_fresh = area.size().y > 0.75 * booklet_area(page().size).size().y;
        if (!is_fresh && placement.points_per_cell < std::min(0.9 * wanted, 1.5 * small_cell)) return false;
        placement.origin.y -= placement.window().low.y - area.low.y;
        // A narrow map leaves a column beside it.
        if (area.size().x - placement.window().size().x > 0.6 * booklet_column_width)
            placement.origin.x += area.high.x - placement.window().high.x;
        placement.use = MapUse::keyed;
        page().placement = placement;
        return true;
    }

    void fill(const BookletSection& section, TextCursor& at, bool has_map) {
        const TextFlow& body = section.body;
        const double size = section.is_dense ? dense_type : size_;
        const BoundingBox area = free_area();
        std::vector<TextColumn> columns = section.is_dense
                                              ? columns_in(area, booklet_column_width * 2 / 3, booklet_gutter / 2)
                                              : columns_in(area, booklet_column_width, booklet_gutter);
        if (has_map) keep_clear_of(columns, *page().placement, nullptr);
        const auto ends_by = [&](double foot) {
            for (TextColumn& column : columns) column.box.high.y = foot;
            TextCursor tried = at;
            body.set(tried, columns, size);
            return body.is_done(tried);
        };
        // The last columns end about level, so that the next section can follow.
        if (ends_by(area.high.y)) {
            double enough = area.high.y;
            for (double too_high = area.low.y; enough - too_high > 3;) {
                const double middle = (enough + too_high) / 2;
                if (ends_by(middle)) {
                    enough = middle;
                } else {
                    too_high = middle;
                }
            }
            ends_by(enough);
        }
        top_ = body.set(at, columns, size, &page());
        if (has_map) top_ = std::max(top_, page().placement->window().high.y);
    }

    Paper paper_;
    double size_;
    BookletPages made_;
    /// Where the free part of the last page begins.
    double top_ = 0;
};

}  // namespace

BookletPages lay_out_booklet(const std::vector<BookletSection>& sections, Paper paper, double type_size) {
    BookletLayout layout(paper, type_size);
    for (const BookletSection& section : sections) layout.add(section);
    return std::move(layout).take();
}

PdfPage page_with_map(const BookletMap& map, Paper paper) {
    const Vec size = paper_for(map, paper, points_per_inch / 8);
    // A small map is not blown up past two squares to the inch.
    return {size, placed_in(map, booklet_area(size), points_per_inch / 2)};
}

void add_running_feet(std::vector<PdfPage>& pages, const std::string& title) {
    const std::string words = shortened(title, 80);
    for (size_t i = 0; i < pages.size(); ++i) {
        const BoundingBox area = booklet_area(pages[i].size);
        const Canvas canvas(pages[i].marks, {0, area.high.y + 10});
        canvas.line({area.low.x, 0}, {area.high.x, 0}, {rgb(0xb9b2a6), 0.5});
        const double size = fitted_size(words, Typeface::italic, 9.5, area.size().x - 40);
        canvas.text({words, {area.low.x, 11}, size, print_grey, Typeface::italic, Align::left});
        canvas.text({std::to_string(i + 1), {area.high.x, 11}, 10, print_ink, Typeface::serif, Align::right});
    }
}

}  // namespace undercroft
