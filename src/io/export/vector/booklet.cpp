#include "io/export/vector/booklet.hpp"

#include <fmt/core.h>

#include "base/wording.hpp"
#include "io/export/key.hpp"
#include "io/export/vector/columns.hpp"
#include "render/marks/canvas.hpp"
#include "render/overlays/captions.hpp"
#include "render/page/draw.hpp"
#include "render/paint/lettering.hpp"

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
class Compositor {
public:
    explicit Compositor(double width) : width_(width) {}

    const std::vector<Row>& rows() const { return rows_; }

    void heading(const std::string& text) {
        rows_.push_back({.height = 24,
                         .texts = {{text, {0, 10}, 15, print_accent, Typeface::serif, Align::left}},
                         .rule = Pen{print_accent, 0.6},
                         .space_above = 16,
                         .holds_next = true});
    }

    void entry(const KeyEntry& entry) {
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
        for (const KeyLine& line : entry.contents) headed(line.heading, line.text, print_accent);
        for (const KeyLine& line : entry.exits)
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
    std::vector<Row> rows_;
};

struct Chapter {
    std::string title;
    int rooms = 0;
    /// Among the leaves after the title page's.
    int first_leaf = 0;
};

class Binder {
public:
    explicit Binder(const FormatRequest& request)
        : commission_(request), paper_(size_of(request.print.paper)), title_(document_title(request)) {}

    std::vector<Leaf> for_players() {
        for (int level = commission_.levels.first; level <= commission_.levels.last; ++level) {
            add_map(level, 0);
            leaves_.back().bookmarks.push_back({heading_of(level)});
        }
        return numbered(std::move(leaves_), 0);
    }

    std::vector<Leaf> for_game_master() {
        const Dungeon excerpt = excerpt_of(commission_.dungeon, commission_.levels);
        for (int index = 0; index < excerpt.level_count() && leaves_.size() <= most_pages; ++index)
            add_chapter(commission_.levels.first + index, key_to(excerpt, index));
        // The contents need to know how many pages they themselves take.
        std::vector<Leaf> leaves = front_matter(static_cast<int>(front_matter(1).size()));
        std::ranges::move(leaves_, std::back_inserter(leaves));
        return numbered(std::move(leaves), 1);
    }

private:
    Rect page(int level) const { return page_of(commission_.dungeon, level, commission_.dungeon.recipe.view); }

    std::string heading_of(int level) const {
        const std::string heading = level_title(commission_.shown, level);
        return heading.empty() ? "The map" : heading;
    }

    /// At the top of a new leaf, below `heading` points. A wide map has a leaf on its side.
    void add_map(int level, double heading) {
        const Rect cells = page(level);
        const auto plate_on = [&](Vec paper) {
            Extent space = type_area(paper);
            space = {{30, space.low.y + heading}, {paper.x - 30, space.high.y}};
            Plate plate = fitted_plate(level, cells, space, largest_cell);
            if (heading > 0) plate.origin.y -= plate.window().low.y - space.low.y;
            return plate;
        };
        const double upright = plate_on(paper_).points_per_cell;
        const bool turned =
            upright < points_per_inch / 8 && plate_on(on_its_side(paper_)).points_per_cell > 1.2 * upright;
        const Vec paper = turned ? on_its_side(paper_) : paper_;
        leaves_.push_back({paper, plate_on(paper)});
    }

    void add_chapter(int level, const LevelKey& key) {
        constexpr double heading_height = 30;
        constexpr double least_key_height = 170;
        const std::string heading = heading_of(level);
        chapters_.push_back({heading, static_cast<int>(key.rooms.size()), static_cast<int>(leaves_.size())});
        add_map(level, heading_height);
        Leaf& leaf = leaves_.back();
        leaf.bookmarks.push_back({heading});
        ornament(leaf, type_area(leaf.size).low.y + 6, heading);

        Compositor compositor(column_width(paper_));
        for (const KeyEntry& entry : key.rooms) compositor.entry(entry);
        if (!key.written.empty()) compositor.heading("Written on the map");
        for (const std::string& caption : key.written) compositor.remark(caption);
        if (compositor.rows().empty()) return;
        double top = type_area(paper_).high.y;
        if (leaf.plate && leaf.size == paper_) top = leaf.plate->window().high.y + 18;
        if (type_area(paper_).high.y - top < least_key_height) {
            leaves_.push_back({paper_});
            const std::string name = level_title(commission_.shown, level);
            ornament(leaves_.back(), type_area(paper_).low.y + 6,
                     name.empty() ? "The key" : "Key to " + ascii_lower(name));
            top = type_area(paper_).low.y + heading_height;
        }
        flow(compositor.rows(), top, leaves_);
    }

    /// Words, or else a lozenge, between two rules.
    static void ornament(Leaf& leaf, double y, const std::string& words) {
        constexpr double size = 20;
        const Canvas canvas(leaf.type, {leaf.size.x / 2, y});
        const double gap = text_width(words, Typeface::serif) * size / 2 + 12;
        const double reach = words.empty() ? 110 : type_area(leaf.size).size().x / 2;
        for (const double side : {-1.0, 1.0}) canvas.line({side * gap, 0}, {side * reach, 0}, {print_accent, 0.6});
        if (words.empty()) canvas.polygon({{-4, 0}, {0, -4}, {4, 0}, {0, 4}}, print_accent);
        canvas.text({words, {}, size, print_accent});
    }

    /// Centred, and made smaller until it has few enough lines. Returns the place below it.
    double display(Leaf& leaf, double top, const std::string& text, Typeface face, double size,
                   size_t most_lines) const {
        const double width = type_area(paper_).size().x - 60;
        for (int tries = 0; tries < 3 && broken_into_lines(text, face, width / size).size() > most_lines; ++tries)
            size *= 0.85;
        for (const std::string& line : wrapped(text, face, width / size, 2 * most_lines)) {
            leaf.type.add(Text{line, {paper_.x / 2, top + size * 0.6}, size, print_ink, face});
            top += size * 1.22;
        }
        return top;
    }

    std::vector<Leaf> front_matter(int own_pages) const {
        const Dungeon& dungeon = commission_.dungeon;
        Compositor compositor(column_width(paper_));
        compositor.heading("Contents");
        for (const Chapter& chapter : chapters_)
            compositor.reference(chapter.title, counted(chapter.rooms, "room"), own_pages + chapter.first_leaf + 1);
        const size_t first = compositor.rows().size();
        const double contents_height = compositor.height_from(0);
        compositor.hold_together(0);
        if (!dungeon.wanderers.empty()) {
            compositor.heading(fmt::format("Wandering monsters (d{})", dungeon.wanderers.size()));
            int number = 0;
            for (const std::string& wanderer : dungeon.wanderers) compositor.roll(++number, wanderer);
            compositor.hold_together(first);
        }

        const Extent area = type_area(paper_);
        const std::string title = title_.empty() ? "Maps and key" : title_;
        std::vector<Leaf> leaves{{.size = paper_, .bookmarks = {{title}}}};
        Leaf& leaf = leaves.front();
        double top = display(leaf, area.low.y + 30, title, Typeface::serif, 38, 2) + 14;
        ornament(leaf, top, "");
        top = display(leaf, top + 16, dungeon.story, Typeface::italic, 14, 4) + 18;
        const double lists = area.high.y - std::clamp(std::max(contents_height, compositor.height_from(first)) + 1,
                                                      120.0, tallest_block + 1);
        const int level = commission_.levels.first;
        const Rect cells = page_of(dungeon, level, vignette_view(dungeon.recipe.view));
        leaf.plate = fitted_plate(level, cells, {{area.low.x, top}, {area.high.x, lists - 22}}, largest_cell);
        leaf.plate->use = PlateUse::vignette;
        flow(compositor.rows(), lists, leaves);
        return leaves;
    }

    /// Gives a running foot to the leaves from this one on.
    std::vector<Leaf> numbered(std::vector<Leaf> leaves, size_t first) const {
        for (size_t i = first; i < leaves.size(); ++i) {
            const Extent area = type_area(leaves[i].size);
            const Canvas canvas(leaves[i].type, {0, area.high.y + 14});
            canvas.line({area.low.x, 0}, {area.high.x, 0}, fine_rule);
            const std::string title = shortened(title_, 80);
            const double size = fitted_size(title, Typeface::italic, 9.5, area.size().x - 40);
            canvas.text({title, {area.low.x, 11}, size, print_grey, Typeface::italic, Align::left});
            canvas.text({std::to_string(i + 1), {area.high.x, 11}, 10, print_ink, Typeface::serif, Align::right});
        }
        return leaves;
    }

    const FormatRequest& commission_;
    Vec paper_;
    std::string title_;
    std::vector<Leaf> leaves_;
    std::vector<Chapter> chapters_;
};

}  // namespace

void fit_for_booklet(Values& view) {
    if (!print_schema().read(view).booklet || view_schema().read(view).audience != Audience::gm) return;
    for (const char* name : {"labels", "numbers"}) view[name] = true;
    for (const char* name : {"title", "notes"}) view[name] = false;
}

Values vignette_view(Values view) {
    for (const char* name : {"labels", "title", "legend", "scale", "compass"}) view[name] = false;
    return view;
}

std::vector<Leaf> booklet_of(const FormatRequest& request) {
    Binder binder(request);
    return request.view.audience == Audience::gm ? binder.for_game_master() : binder.for_players();
}

std::string document_title(const FormatRequest& request, std::optional<int> level) {
    const bool told = request.view.audience == Audience::gm || request.view.title;
    const std::string name = told ? title_of(request.shown) : "";
    const std::string part = level ? level_title(request.shown, *level) : "";
    return name + (name.empty() || part.empty() ? "" : ": ") + part;
}

}  // namespace undercroft
