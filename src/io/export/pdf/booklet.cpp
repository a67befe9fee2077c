#include "io/export/pdf/booklet.hpp"

#include <fmt/core.h>
#include <set>

#include "base/wording.hpp"
#include "io/export/format/titles.hpp"
#include "io/export/pdf/atlas.hpp"
#include "io/export/pdf/booklet_layout.hpp"
#include "io/export/pdf/key_text.hpp"
#include "render/page/draw.hpp"

namespace undercroft {
namespace {

/// Smaller type is used only where it saves a page.
constexpr std::array booklet_type_sizes{10.5, 10.0, 9.5};
/// No more levels than this are worth setting several times for that.
constexpr size_t most_sections_to_retry = 8;

BookletMap booklet_map(const FormatRequest& request, int index, int level) {
    const Dungeon& dungeon = request.maps()[index]->dungeon;
    return {index, level, page_of(dungeon, level, dungeon.recipe.view)};
}

std::string place_title(const FormatRequest& map) {
    return map.place == 0 ? title_of(map.dungeon) : fmt::format("{}. {}", map.place, title_of(map.dungeon));
}

class BookletWriter {
public:
    explicit BookletWriter(const FormatRequest& request)
        : request_(request), maps_(request.maps()), title_(document_title(request)) {
        if (title_.empty()) title_ = "Maps and key";
        is_atlas_ = !request.dungeon.places.empty();
        has_opening_ = is_atlas_ || maps_.size() > 1 || request.levels.count() > 1;
        if (has_opening_) sections_.emplace_back();
        for (int index = 0; index < std::ssize(maps_); ++index) add_map(index);
    }

    std::vector<PdfPage> pages() {
        std::vector<PdfPage> best;
        for (const double size : booklet_type_sizes) {
            std::vector<PdfPage> tried = set_at(size);
            if (best.empty() || tried.size() < best.size()) best = std::move(tried);
            if (sections_.size() > most_sections_to_retry) break;
        }
        return best;
    }

private:
    struct ContentsLine {
        std::string title;
        int rooms = 0;
        size_t section = 0;
    };

    Paragraphs title_block() const {
        Paragraphs text{title_paragraph(title_, 2.8)};
        add_story(text, front_);
        return text;
    }

    void add_map(int index) {
        const FormatRequest& map = *maps_[index];
        const Dungeon excerpt = excerpt_of(map.dungeon, map.levels);
        const KeyFrontMatter front = front_matter_of(excerpt);
        if (index == 0) front_ = front;
        if (!front.credit.empty()) credits_.insert(front.credit);
        first_sections_[map.place] = sections_.size();
        for (int level = 0; level < excerpt.level_count() && sections_.size() <= most_pages; ++level) {
            const std::string level_name = level_title(map.shown, map.levels.first + level);
            const std::string name = index == 0 ? "" : place_title(map);
            std::string title = fmt::format("{}{}{}", name, name.empty() || level_name.empty() ? "" : ": ", level_name);
            const bool is_frontispiece = is_atlas_ && index == 0 && level == 0;
            if (title.empty()) title = is_frontispiece ? (map.place == 0 ? "Key to the world" : "The key") : "The map";
            Paragraphs head{title_paragraph(title, 1.9, print_accent)};
            Paragraphs body;
            if (!has_opening_) {
                head = title_block();
                if (!level_name.empty()) head.push_back(title_paragraph(level_name, 1.4, print_accent));
            }
            if (level == 0 && index > 0) add_story(head, front);
            if (level == 0 && map.place > 0)
                body.push_back({.runs = {run_in_head("In the quest"), {part_in_quest(*map.world, map.place)}},
                                .hanging_indent = 0.9});
            if (level == 0 && (index > 0 || !has_opening_)) {
                add_background(body, front, KeyDetail::full);
                add_wanderers(body, front);
            }
            contents_.push_back({title, add_key(body, excerpt, level), sections_.size()});
            if (index + 1 == std::ssize(maps_) && level + 1 == excerpt.level_count()) add_credits(body);
            sections_.push_back({has_opening_ ? title : title_, TextFlow(std::move(head)), TextFlow(std::move(body)),
                                 booklet_map(request_, index, map.levels.first + level),
                                 is_open_country(excerpt, level)});
            if (is_frontispiece) frontispiece_ = std::exchange(sections_.back().map, std::nullopt);
        }
    }

    /// Returns how many rooms the level has.
    static int add_key(Paragraphs& body, const Dungeon& dungeon, int level) {
        const RoomKey whole = key_to(dungeon, level);
        const RoomKey key = without_empty_fields(whole, dungeon, level);
        const bool is_country = is_open_country(dungeon, level);

        add_rooms(body, key, is_country ? KeyDetail::short_descriptions : KeyDetail::full);
        if (is_country)
            body.push_back({.runs = {{"A number with no entry holds only scenery.", Typeface::italic, print_grey}},
                            .space_above = 0.5});
        return static_cast<int>(whole.rooms.size());
    }

    void add_credits(Paragraphs& body) const {
        for (const std::string& credit : credits_)
            body.push_back({.runs = {{credit, Typeface::serif, print_grey, 0.75}}, .space_above = 1});
    }

    BookletSection opening(const std::vector<int>& starts) const {
        Paragraphs body;
        for (const ContentsLine& line : contents_) {
            body.push_back({.runs = {{line.title}, {counted(line.rooms, "room"), Typeface::italic, print_grey}},
                            .space_above = 0.15,
                            .hanging_indent = 0.9,
                            .reference = std::to_string(starts[line.section])});
        }
        insert_heading(body, 0, "Contents");
        add_quest(body, request_, pages_of_places(starts));
        const size_t first = body.size();
        add_background(body, front_, KeyDetail::full);
        if (!front_.background.empty()) insert_heading(body, first, "The story");
        add_wanderers(body, front_);
        return {title_, TextFlow(title_block()), TextFlow(std::move(body)), frontispiece_};
    }

    PagesOfPlaces pages_of_places(const std::vector<int>& starts) const {
        PagesOfPlaces pages;
        for (const auto& [place, section] : first_sections_) {
            if (section < starts.size()) pages[place] = starts[section];
        }
        return pages;
    }

    std::vector<PdfPage> set_at(double size) {
        // The opening's page numbers may change its own length, and so themselves.
        constexpr int most_passes = 4;
        BookletPages set{.starts = std::vector(sections_.size(), 1)};
        std::vector<int> assumed;
        for (int pass = 0; pass < (has_opening_ ? most_passes : 1) && set.starts != assumed; ++pass) {
            assumed = set.starts;
            if (has_opening_) sections_.front() = opening(assumed);
            set = lay_out_booklet(sections_, request_.print.paper, size);
        }
        for (PdfPage& page : set.pages) {
            if (page.placement) tag_entrances(page, *maps_[page.placement->map], pages_of_places(set.starts));
        }
        add_running_feet(set.pages, title_);
        return std::move(set.pages);
    }

    const FormatRequest& request_;
    std::vector<const FormatRequest*> maps_;
    std::string title_;
    /// The first map's.
    KeyFrontMatter front_;
    /// A lone level needs no contents, and follows the title at once.
    bool has_opening_ = false;
    /// An atlas has its first map under the title.
    bool is_atlas_ = false;
    std::optional<BookletMap> frontispiece_;
    std::vector<BookletSection> sections_;
    std::vector<ContentsLine> contents_;
    std::map<int, size_t> first_sections_;
    std::set<std::string> credits_;
};

}  // namespace

void fit_for_booklet(Values& view) {
    if (audience_of(view) != Audience::gm) return;
    for (const char* name : {"labels", "numbers"}) view[name] = true;
    for (const char* name : {"title", "notes"}) view[name] = false;
}

std::vector<PdfPage> booklet_of(const FormatRequest& request) {
    return BookletWriter(request).pages();
}

std::vector<PdfPage> handouts_of(const FormatRequest& request) {
    std::vector<PdfPage> pages;
    const std::vector<const FormatRequest*> maps = request.maps();
    for (int index = 0; index < std::ssize(maps); ++index) {
        const FormatRequest& map = *maps[index];
        for (int level = map.levels.first; level <= map.levels.last; ++level) {
            const std::string title = maps.size() > 1 ? document_title(map, level) : level_title(map.shown, level);
            pages.push_back(page_with_map(booklet_map(request, index, level), request.print.paper));
            pages.back().bookmarks.push_back({title.empty() ? "The map" : title});
        }
    }
    // A page may be handed over alone, so it names no map but its own.
    add_running_feet(pages, maps.size() > 1 ? "" : document_title(request));
    return pages;
}

}  // namespace undercroft
