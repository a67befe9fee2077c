#include "io/export/pdf/booklet.hpp"

#include <fmt/core.h>

#include "base/wording.hpp"
#include "io/export/format/titles.hpp"
#include "io/export/pdf/columns.hpp"
#include "io/export/room_key/room_key.hpp"
#include "render/marks/canvas.hpp"
#include "render/page/draw.hpp"
#include "render/paint/text.hpp"

namespace undercroft {
namespace {

constexpr double body_size = 11;
constexpr double leading = 13.2;
/// A small map is not blown up past two squares to the inch.
constexpr double largest_cell = points_per_inch / 2;
/// An entry or a table up to this tall is not split between columns.
constexpr double tallest_block = 260;
constexpr Pen fine_rule{rgb(0xb9b2a6), 0.5};

/// Turns a key into the rows of a column.
class KeyColumnBuilder {
public:
    explicit KeyColumnBuilder(double width) : width_(width) {}

    const std::vector<TextRow>& rows() const { return rows_; }

    void heading(const std::string& text) {
        rows_.push_back({.height = 24,
                         .texts = {{text, {0, 10}, 15, print_accent, Typeface::serif, Align::left}},
                         .rule = Pen{print_accent, 0.6},
                         .space_above = 16,
                         .holds_next = true});
    }

    void entry(const RoomKeyEntry& entry) {
        const size_t first = rows_.size();
        const std::string number = std::to_string(entry.number);
        paragraph(entry.title, indent, Typeface::serif, print_ink, 13.5);
        rows_[first].texts.insert(rows_[first].texts.begin(), {number,
                                                               {indent - 7, rows_[first].height / 2},
                                                               fitted_size(number, Typeface::sans, 11, indent - 7),
                                                               print_accent,
                                                               Typeface::sans,
                                                               Align::right});
        rows_[first].space_above = 9;
        rows_[first].bookmark = number + ". " + entry.title;
        paragraph(entry.summary, indent, Typeface::italic, print_grey);
        if (!entry.description.empty()) paragraph(entry.description, indent, Typeface::serif, print_ink);
        for (const RoomKeyLine& line : entry.contents) headed(line.heading, line.text, print_accent);
        for (const RoomKeyLine& line : entry.exits)
            headed(line.heading.empty() ? "Exit" : line.heading, line.text, print_grey);
        if (entry.exits.empty()) headed("Exits", "none", print_grey);
        hold_together(first);
    }

    void remark(const std::string& text) {
        const size_t first = rows_.size();
        paragraph(text, 0, Typeface::italic, print_ink);
        rows_[first].space_above = 3;
    }

    /// A line of a table to roll on.
    void roll(int number, const std::string& text) {
        const size_t first = rows_.size();
        rows_.push_back({1.5});
        paragraph(text, indent, Typeface::serif, print_ink);
        rows_.push_back({1.5});
        std::vector<Text>& line = rows_[first + 1].texts;
        line.insert(line.begin(),
                    {std::to_string(number), {indent / 2, leading / 2}, 8.5, print_accent, Typeface::sans});
        for (size_t i = first; number % 2 == 0 && i < rows_.size(); ++i) rows_[i].tint = rgb(0xf3efe6);
        hold_together(first);
    }

    void reference(const std::string& title, const std::string& detail, int page) {
        const double after = text_width(title, Typeface::serif) * body_size + 8;
        rows_.push_back({leading + 3,
                         {{title, {0, 8}, body_size, print_ink, Typeface::serif, Align::left},
                          {detail, {after, 8}, body_size, print_grey, Typeface::italic, Align::left},
                          {std::to_string(page), {width_, 8}, body_size, print_ink, Typeface::serif, Align::right}}});
    }

    double height_from(size_t first) const {
        double height = 0;
        for (size_t i = first; i < rows_.size(); ++i) height += rows_[i].height;
        return height;
    }

    /// Keeps the rows from `first` in one column, or if they are many only their first and last few.
    void hold_together(size_t first) {
        const bool few = height_from(first) <= tallest_block;
        for (size_t i = first; i + 1 < rows_.size(); ++i)
            rows_[i].holds_next |= few || i < first + 3 || i + 2 == rows_.size();
    }

private:
    static constexpr double indent = 24;
    static constexpr double label_width = 46;

    /// At least one row.
    void paragraph(const std::string& text, double left, Typeface face, Colour colour, double size = body_size) {
        const double height = leading * size / body_size;
        const std::vector<std::string> lines = broken_into_lines(text, face, (width_ - left) / size);
        for (const std::string& line : lines)
            rows_.push_back({height, {{line, {left, height / 2}, size, colour, face, Align::left}}});
        if (lines.empty()) rows_.push_back({height});
    }

    void headed(std::string label, const std::string& text, Colour colour) {
        const size_t first = rows_.size();
        paragraph(text, indent + label_width, Typeface::serif, print_ink);
        for (char& c : label) c = c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c;
        const double size = fitted_size(label, Typeface::sans, 6.8, label_width - 5);
        std::vector<Text>& line = rows_[first].texts;
        line.insert(line.begin(), {label,
                                   {indent, leading / 2 + 0.29 * body_size - 0.364 * size},
                                   size,
                                   colour,
                                   Typeface::sans,
                                   Align::left});
    }

    double width_;
    std::vector<TextRow> rows_;
};

struct BookletChapter {
    std::string title;
    int rooms = 0;
    /// Among the pages after the title page's.
    int first_page = 0;
};

class BookletBuilder {
public:
    explicit BookletBuilder(const FormatRequest& request)
        : request_(request), paper_(size_of(request.print.paper)), title_(document_title(request)) {}

    std::vector<PdfPage> for_players() {
        for (int level = request_.levels.first; level <= request_.levels.last; ++level) {
            add_map(level, 0);
            pages_.back().bookmarks.push_back({heading_of(level)});
        }
        return numbered(std::move(pages_), 0);
    }

    std::vector<PdfPage> for_game_master() {
        const Dungeon excerpt = excerpt_of(request_.dungeon, request_.levels);
        for (int index = 0; index < excerpt.level_count() && pages_.size() <= most_pages; ++index)
            add_chapter(request_.levels.first + index, key_to(excerpt, index));
        // The contents need to know how many pages they themselves take.
        std::vector<PdfPage> pages = front_matter(static_cast<int>(front_matter(1).size()));
        std::ranges::move(pages_, std::back_inserter(pages));
        return numbered(std::move(pages), 1);
    }

private:
    Rect page(int level) const { return page_of(request_.dungeon, level, request_.dungeon.recipe.view); }

    std::string heading_of(int level) const {
        const std::string heading = level_title(request_.shown, level);
        return heading.empty() ? "The map" : heading;
    }

    /// At the top of a new page, below `heading` points. A wide map has a page on its side.
    void add_map(int level, double heading) {
        const Rect cells = page(level);
        const auto placement_on = [&](Vec paper) {
            BoundingBox space = text_area(paper);
            space = {{30, space.low.y + heading}, {paper.x - 30, space.high.y}};
            MapPlacement placement = fitted_placement(level, cells, space, largest_cell);
            if (heading > 0) placement.origin.y -= placement.window().low.y - space.low.y;
            return placement;
        };
        const double upright = placement_on(paper_).points_per_cell;
        const bool turned =
            upright < points_per_inch / 8 && placement_on(on_its_side(paper_)).points_per_cell > 1.2 * upright;
        const Vec paper = turned ? on_its_side(paper_) : paper_;
        pages_.push_back({paper, placement_on(paper)});
    }

    void add_chapter(int level, const RoomKey& key) {
        constexpr double heading_height = 30;
        constexpr double least_key_height = 170;
        const std::string heading = heading_of(level);
        chapters_.push_back({heading, static_cast<int>(key.rooms.size()), static_cast<int>(pages_.size())});
        add_map(level, heading_height);
        PdfPage& pdf_page = pages_.back();
        pdf_page.bookmarks.push_back({heading});
        ornament(pdf_page, text_area(pdf_page.size).low.y + 6, heading);

        KeyColumnBuilder column(column_width(paper_));
        for (const RoomKeyEntry& entry : key.rooms) column.entry(entry);
        if (!key.written.empty()) column.heading("Written on the map");
        for (const std::string& caption : key.written) column.remark(caption);
        if (column.rows().empty()) return;
        double top = text_area(paper_).high.y;
        if (pdf_page.placement && pdf_page.size == paper_) top = pdf_page.placement->window().high.y + 18;
        if (text_area(paper_).high.y - top < least_key_height) {
            pages_.push_back({paper_});
            const std::string name = level_title(request_.shown, level);
            ornament(pages_.back(), text_area(paper_).low.y + 6,
                     name.empty() ? "The key" : "Key to " + ascii_lower(name));
            top = text_area(paper_).low.y + heading_height;
        }
        flow(column.rows(), top, pages_);
    }

    /// Words, or else a lozenge, between two rules.
    static void ornament(PdfPage& pdf_page, double y, const std::string& words) {
        constexpr double size = 20;
        const Canvas canvas(pdf_page.marks, {pdf_page.size.x / 2, y});
        const double gap = text_width(words, Typeface::serif) * size / 2 + 12;
        const double reach = words.empty() ? 110 : text_area(pdf_page.size).size().x / 2;
        for (const double side : {-1.0, 1.0}) canvas.line({side * gap, 0}, {side * reach, 0}, {print_accent, 0.6});
        if (words.empty()) canvas.polygon({{-4, 0}, {0, -4}, {4, 0}, {0, 4}}, print_accent);
        canvas.text({words, {}, size, print_accent});
    }

    /// Centred, and made smaller until it has few enough lines. Returns the place below it.
    double display(PdfPage& pdf_page, double top, const std::string& text, Typeface face, double size,
                   size_t most_lines) const {
        const double width = text_area(paper_).size().x - 60;
        for (int tries = 0; tries < 3 && broken_into_lines(text, face, width / size).size() > most_lines; ++tries)
            size *= 0.85;
        for (const std::string& line : wrapped(text, face, width / size, 2 * most_lines)) {
            pdf_page.marks.add(Text{line, {paper_.x / 2, top + size * 0.6}, size, print_ink, face});
            top += size * 1.22;
        }
        return top;
    }

    std::vector<PdfPage> front_matter(int own_pages) const {
        const Dungeon& dungeon = request_.dungeon;
        KeyColumnBuilder column(column_width(paper_));
        column.heading("Contents");
        for (const BookletChapter& chapter : chapters_)
            column.reference(chapter.title, counted(chapter.rooms, "room"), own_pages + chapter.first_page + 1);
        const size_t first = column.rows().size();
        const double contents_height = column.height_from(0);
        column.hold_together(0);
        if (!dungeon.wanderers.empty()) {
            column.heading(fmt::format("Wandering monsters (d{})", dungeon.wanderers.size()));
            int number = 0;
            for (const std::string& wanderer : dungeon.wanderers) column.roll(++number, wanderer);
            column.hold_together(first);
        }

        const BoundingBox area = text_area(paper_);
        const std::string title = title_.empty() ? "Maps and key" : title_;
        std::vector<PdfPage> pages{{.size = paper_, .bookmarks = {{title}}}};
        PdfPage& pdf_page = pages.front();
        double top = display(pdf_page, area.low.y + 30, title, Typeface::serif, 38, 2) + 14;
        ornament(pdf_page, top, "");
        top = display(pdf_page, top + 16, dungeon.story, Typeface::italic, 14, 4) + 18;
        const double lists = area.high.y - std::clamp(std::max(contents_height, column.height_from(first)) + 1, 120.0,
                                                      tallest_block + 1);
        const int level = request_.levels.first;
        const Rect cells = page_of(dungeon, level, cover_view(dungeon.recipe.view));
        pdf_page.placement =
            fitted_placement(level, cells, {{area.low.x, top}, {area.high.x, lists - 22}}, largest_cell);
        pdf_page.placement->use = MapUse::cover;
        flow(column.rows(), lists, pages);
        return pages;
    }

    /// Gives a running foot to the pages from this one on.
    std::vector<PdfPage> numbered(std::vector<PdfPage> pages, size_t first) const {
        for (size_t i = first; i < pages.size(); ++i) {
            const BoundingBox area = text_area(pages[i].size);
            const Canvas canvas(pages[i].marks, {0, area.high.y + 14});
            canvas.line({area.low.x, 0}, {area.high.x, 0}, fine_rule);
            const std::string title = shortened(title_, 80);
            const double size = fitted_size(title, Typeface::italic, 9.5, area.size().x - 40);
            canvas.text({title, {area.low.x, 11}, size, print_grey, Typeface::italic, Align::left});
            canvas.text({std::to_string(i + 1), {area.high.x, 11}, 10, print_ink, Typeface::serif, Align::right});
        }
        return pages;
    }

    const FormatRequest& request_;
    Vec paper_;
    std::string title_;
    std::vector<PdfPage> pages_;
    std::vector<BookletChapter> chapters_;
};

}  // namespace

void fit_for_booklet(Values& view) {
    if (!print_schema().read(view).booklet || audience_of(view) != Audience::gm) return;
    for (const char* name : {"labels", "numbers"}) view[name] = true;
    for (const char* name : {"title", "notes"}) view[name] = false;
}

Values cover_view(Values view) {
    for (const char* name : {"labels", "title", "legend", "scale", "compass"}) view[name] = false;
    return view;
}

std::vector<PdfPage> booklet_of(const FormatRequest& request) {
    BookletBuilder builder(request);
    return request.view.audience == Audience::gm ? builder.for_game_master() : builder.for_players();
}

}  // namespace undercroft
