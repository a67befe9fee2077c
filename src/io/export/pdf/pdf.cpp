#include "io/export/pdf/pdf.hpp"

#include "base/error.hpp"
#include "base/wording.hpp"
#include "io/export/format/drawing_size.hpp"
#include "io/export/format/paper.hpp"
#include "io/export/format/titles.hpp"
#include "io/export/pdf/booklet.hpp"
#include "io/export/pdf/one_page.hpp"
#include "io/export/pdf/pdf_file.hpp"
#include "io/export/pdf/placed_drawing.hpp"
#include "io/export/pdf/tiling.hpp"
#include "model/floor_plan.hpp"
#include "render/page/draw.hpp"
#include "render/page/missing_fonts.hpp"
#include "render/styles/view_schema.hpp"

namespace undercroft {
namespace {

/// Finding the empty pages takes five bytes a cell.
constexpr int64_t most_cells_to_tile = 20'000'000;

bool is_true_scale(const PrintSettings& print) {
    return !print.booklet && !print.one_page;
}

int level_count_of(const FormatRequest& request) {
    int count = 0;
    for (const FormatRequest* map : request.maps()) count += map->levels.count();
    return count;
}

[[noreturn]] void refuse_pages(const FormatRequest& request) {
    std::vector<std::string> fixes;
    if (level_count_of(request) > 1) fixes.emplace_back("choose fewer levels with --level FROM..TO");
    if (is_true_scale(request.print)) {
        if (request.print.cells_per_inch < 20) fixes.emplace_back("raise view.cells_per_inch");
        if (level_count_of(request) <= most_pages / 2)
            fixes.emplace_back("fit each level to a page with view.booklet=true");
    }
    if (fixes.empty()) fixes.emplace_back("write the key to a .md file and the map to a picture");
    throw UsageError("{} would have more than {} pages. {}.", request.path.filename().string(), most_pages,
                     capitalised(listed(fixes)));
}

/// What the floor alone would cover, which is known without drawing it.
double fewest_pages(const Level& level, const PrintSettings& print) {
    const Vec cells =
        BoundingBox{{}, size_of(print.paper)}.grown(-printer_margin).size() * (print.cells_per_inch / points_per_inch);
    // An isometric cell is a little smaller on the page.
    return static_cast<double>(floor_cells_in(level, level.extent())) * Viewpoint::across / (cells.x * cells.y);
}

/// Adds one of the file's maps. Returns the scale at which each of its levels would fit on a page.
double add_at_true_scale(const FormatRequest& file, int map, std::vector<PdfPage>& pages, FormatPlan& plan,
                         FileSize& size) {
    const FormatRequest& request = *file.maps()[map];
    const PrintSettings& print = request.print;
    double one_page = 0;
    for (int level = request.levels.first; level <= request.levels.last; ++level) {
        const Rect page = page_of(request.dungeon, level, request.dungeon.recipe.view);
        if (page.area() > most_cells_to_tile) {
            throw UsageError(
                "Level {}, at {} × {} cells, is too large to print at a true scale. Fit it to a page with "
                "view.booklet=true.",
                level + 1, with_commas(page.w), with_commas(page.h));
        }
        const MapPlacement placement{.level = level, .points_per_cell = points_per_inch / print.cells_per_inch};
        if (fewest_pages(request.shown.level(level), print) > most_pages) refuse_pages(file);
        check_drawing_size(request, level, pixels_per_cell_in({}, placement));
        const Drawing drawing = drawing_for(request.dungeon, placement);
        const std::string title = document_title(request, level);
        const InkedCells inked(drawing, request.shown.level(level));
        one_page = std::max(one_page, one_page_scale(inked.bounds(), print.paper));
        PrintedLevel printout =
            printout_of({level, title.empty() ? "Map" : title, drawing.page, print.paper, print.cells_per_inch}, inked);
        if (printout.pages.empty() || pages.size() + printout.pages.size() > most_pages) refuse_pages(file);
        for (PdfPage& pdf_page : printout.pages) pdf_page.placement->map = map;
        std::ranges::move(printout.pages, std::back_inserter(pages));
        for (const Rect tile : map == 0 ? printout.tiles : std::vector<Rect>()) {
            const BoundingBox cells = box_of(intersection(tile, drawing.page));
            plan.tile_bounds.push_back({level, cells.low, cells.high});
        }
        const Vec inches = box_of(drawing.page).size() * (1 / print.cells_per_inch);
        if (inches.x * inches.y > size.inches.x * size.inches.y) size.inches = inches;
    }
    return one_page;
}

std::vector<PdfPage> true_scale_pages(const FormatRequest& request, FormatPlan& plan, FileSize& size) {
    std::vector<PdfPage> pages;
    double one_page = 0;
    for (int map = 0; map <= std::ssize(request.further_maps); ++map)
        one_page = std::max(one_page, add_at_true_scale(request, map, pages, plan, size));
    // Whoever prints for miniatures expects many pages.
    if (std::ssize(pages) > level_count_of(request) && request.print.cells_per_inch > 2 && one_page <= 20) {
        plan.remarks.push_back(fmt::format("{} would fit on one page with view.cells_per_inch={:g}.",
                                           level_count_of(request) > 1 ? "Each level" : "The map", one_page));
    }
    return pages;
}

void write_pdf(const FormatRequest& request, const std::vector<PdfPage>& pages, const WriteProgress& progress,
               const ByteSink& sink) {
    PdfFile file(document_title(request));
    Drawing map;
    const MapPlacement* drawn = nullptr;
    double done = 0;
    for (const PdfPage& pdf_page : pages) {
        const MapPlacement* placement = pdf_page.placement ? &*pdf_page.placement : nullptr;
        if (placement && (!drawn || drawn->map != placement->map || drawn->level != placement->level ||
                          drawn->points_per_cell != placement->points_per_cell || drawn->use != placement->use)) {
            // Two drawings of the largest levels would not fit in memory.
            map = {};
            map = drawing_for(request.maps()[placement->map]->dungeon, *placement);
            drawn = placement;
        }
        file.add(pdf_page, map, placement ? pixels_per_cell_in(request.print, *placement) : 0, progress.stop);
        sink(file.take_written());
        progress.reach(++done / static_cast<double>(pages.size()));
    }
    sink(file.finish(is_true_scale(request.print) ? PrintScaling::none : PrintScaling::viewers_own));
}

std::vector<PdfPage> pages_of(const FormatRequest& request, FormatPlan& plan, FileSize& size) {
    if (is_true_scale(request.print)) return true_scale_pages(request, plan, size);
    if (request.view.audience == Audience::player) return handouts_of(request);
    return request.print.one_page ? one_page_sheets_of(request, plan) : booklet_of(request);
}

void fit_for_pdf(Values& view) {
    const PrintSettings print = print_schema().read(view);
    if (print.one_page) {
        fit_for_one_page(view);
    } else if (print.booklet) {
        fit_for_booklet(view);
    }
}

FormatPlan plan_pdf(const FormatRequest& request) {
    if (level_count_of(request) > most_pages) refuse_pages(request);
    FormatPlan plan;
    FileSize size;
    const auto pages = std::make_shared<const std::vector<PdfPage>>(pages_of(request, plan, size));
    if (pages->size() > most_pages) refuse_pages(request);
    size.pages = static_cast<int>(pages->size());
    const auto write = [&request, pages](const WriteProgress& progress, const ByteSink& sink) {
        write_pdf(request, *pages, progress, sink);
    };
    plan.files.push_back({request.path, write, size});
    if (request.print.one_page && request.view.audience == Audience::player)
        plan.remarks.emplace_back("The players' sheet has only the map. The story and the key are the game master's.");
    const TextScope scope = is_true_scale(request.print) ? TextScope::map : TextScope::map_and_key;
    for (const FormatRequest* map : request.maps()) {
        if (auto warning = warning_on_fonts(map->shown, map->levels, scope))
            plan.warnings.push_back(std::move(*warning));
    }
    return plan;
}

Need needs_a_picture(const Recipe&) {
    return "a picture. A .pdf takes view.cells_per_inch and view.dpi";
}

Need needs_many_pages(const Recipe& recipe) {
    return need_unless(!print_schema().read(recipe.view).one_page, "view.one_page=false");
}

Need needs_true_scale(const Recipe& recipe) {
    return first_of(
        {needs_many_pages(recipe), need_unless(!print_schema().read(recipe.view).booklet, "view.booklet=false")});
}

}  // namespace

Format pdf_format() {
    return {.ending = ".pdf",
            .name = "Pages to print",
            .coverage = FileCoverage::dungeon,
            .plan = plan_pdf,
            .adapt_view = fit_for_pdf,
            .settings = {"one_page", "booklet", "paper", "cells_per_inch", "dpi", "grid", "transparent", "title",
                         "legend", "scale", "compass", "notes", "crop"},
            .needs = NeedsByParam{{"title_text", nullptr},
                                  {"pixels_per_cell", needs_a_picture},
                                  {"cells_per_inch", needs_true_scale},
                                  {"booklet", needs_many_pages},
                                  {"dpi", needs_textures}}};
}

}  // namespace undercroft
