#include "io/export/pdf/one_page.hpp"

#include <fmt/core.h>
#include "base/wording.hpp"
#include "io/export/format/titles.hpp"
#include "io/export/pdf/atlas.hpp"
#include "io/export/pdf/booklet.hpp"
#include "io/export/pdf/sheet_layout.hpp"
#include "model/imported_map.hpp"
#include "model/lengths.hpp"
#include "render/marks/contrast.hpp"
#include "render/page/draw.hpp"
#include "render/styles/view_schema.hpp"

namespace undercroft {
namespace {

/// A larger map is too dense for text to stand within it.
constexpr int64_t most_cells_to_flow_round = 250'000;

/// Text cannot stand on a battlemat's rock, or on dark paper.
bool has_bare_paper(const MapStyle& style) {
    return !style.textured && !is_dark(style.palette.paper);
}

std::string side_note(int side, int sides) {
    if (sides == 1) return {};
    return fmt::format("Side {} of {}{}", side, sides, side < sides ? ": the key goes on." : ".");
}

std::string note_on_scale(const FormatRequest& map, const Level& level) {
    if (level.lattice) return {};
    return fmt::format("One square is {}.{}", describe_length(1, map.view.units),
                       map.view.isometric ? "" : " North is up.");
}

/// `index` counts among the levels of the excerpt.
Sheet sheet_for(const FormatRequest& map, const Dungeon& excerpt, int index) {
    const int level = map.levels.first + index;
    const Values& view = map.dungeon.recipe.view;
    const KeyFrontMatter front = front_matter_of(excerpt);
    const RoomKey key = without_empty_fields(key_to(excerpt, index), excerpt, index);
    const std::string title = document_title(map, level);
    const bool is_country = excerpt.level(index).lattice.has_value();

    SheetContent content{
        .level = level, .cells = page_of(map.dungeon, level, view), .coarseness = is_country ? 2.0 : 1.0};
    std::optional<InkedCells> inked;
    if (has_bare_paper(map.style()) && content.cells.area() <= most_cells_to_flow_round) {
        inked.emplace(draw_level(map.dungeon, level, view), map.dungeon.level(level));
        content.inked = &*inked;
        if (!inked->bounds().empty()) content.cells = inked->bounds();
    }
    Paragraphs head;
    if (!title.empty()) head.push_back(title_paragraph(title, 2.3));
    add_story(head, front);
    content.head = TextFlow(std::move(head));
    content.body = [&](KeyDetail detail) {
        Paragraphs text;
        if (index == 0 && map.place > 0)
            text.push_back(
                {.runs = {run_in_head("In the quest"), {part_in_quest(*map.world, map.place)}}, .hanging_indent = 0.9});
        if (index == 0) add_background(text, front, detail);
        if (index == 0) add_quest(text, map, {});
        add_rooms(text, key, detail);
        add_wanderers(text, front);
        return text;
    };
    const bool reads_aloud =
        std::ranges::any_of(key.rooms, [](const RoomKeyEntry& entry) { return !entry.description.empty(); });
    content.foot = [&](int side, int sides) {
        return Paragraphs{{.runs = {run_in_head(side_note(side, sides)),
                                    {side > 1 ? shortened(title, 200) + "." : note_on_scale(map, excerpt.level(index))},
                                    {reads_aloud && side == 1 ? "Italics are read aloud." : "", Typeface::italic},
                                    {front.credit, Typeface::serif, print_grey}}}};
    };
    Sheet sheet = lay_out_sheet(content, map.print.paper);
    PdfPage& first = sheet.sides.front();
    first.bookmarks.insert(first.bookmarks.begin(), {title.empty() ? "The map" : title});
    tag_entrances(first, map, {});
    return sheet;
}

}  // namespace

void fit_for_one_page(Values& view) {
    if (audience_of(view) != Audience::gm) return;
    fit_for_booklet(view);
    for (const char* name : {"legend", "scale", "compass"}) view[name] = false;
    if (has_bare_paper(style_named(view_schema().read(view).style))) view["transparent"] = true;
}

std::vector<PdfPage> one_page_sheets_of(const FormatRequest& request, FormatPlan& plan) {
    std::vector<PdfPage> pages;
    const std::vector<const FormatRequest*> maps = request.maps();
    const bool is_alone = maps.size() == 1 && request.levels.count() == 1;
    KeyDetail least = KeyDetail::full;
    for (int number = 0; number < std::ssize(maps); ++number) {
        const FormatRequest& map = *maps[number];
        const Dungeon excerpt = excerpt_of(map.dungeon, map.levels);
        for (int index = 0; index < excerpt.level_count() && pages.size() <= most_pages; ++index) {
            Sheet sheet = sheet_for(map, excerpt, index);
            sheet.sides.front().placement->map = number;
            least = std::max(least, sheet.detail);
            if (sheet.sides.size() > 1) {
                plan.remarks.push_back(
                    fmt::format("{} does not fit on one side, and takes {}.{}",
                                is_alone ? "The key" : shortened(document_title(map, map.levels.first + index), 80),
                                sheet.sides.size(),
                                is_alone && map.print.paper != Paper::a3 ? " view.paper=a3 holds twice as much." : ""));
            }
            std::ranges::move(sheet.sides, std::back_inserter(pages));
        }
    }
    if (least != KeyDetail::full) {
        plan.remarks.push_back(fmt::format("To fit, {} out {}. A booklet has everything.",
                                           is_alone ? "it leaves" : "a sheet may leave", what_is_left_out(least)));
    }
    if (request.dungeon.recipe.param_is("stock", false) && !is_imported(request.dungeon.recipe))
        plan.remarks.emplace_back("The map is not stocked, so it has no story, monsters or treasure. Set stock=true.");
    return pages;
}

}  // namespace undercroft
