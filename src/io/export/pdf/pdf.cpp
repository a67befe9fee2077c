#include "io/export/pdf/pdf.hpp"

#include "base/error.hpp"
#include "base/wording.hpp"
#include "io/export/format/titles.hpp"
#include "io/export/pdf/booklet.hpp"
#include "io/export/pdf/pdf_file.hpp"
#include "io/export/pdf/tiling.hpp"
#include "render/page/draw.hpp"
#include "render/page/missing_fonts.hpp"
#include "render/styles/view_schema.hpp"

namespace undercroft {
namespace {

constexpr int usual_dpi = 300;
constexpr int thumbnail_dpi = 150;
/// Textures gain nothing from more, so larger cells are printed at a lower dpi unless one is asked for.
constexpr double usual_most_pixels_per_cell = 300;
/// Finding the empty pages takes five bytes a cell.
constexpr int64_t most_cells_to_tile = 20'000'000;

double pixels_per_cell_in(const PrintSettings& print, const MapPlacement& placement) {
    const double inches = placement.points_per_cell / points_per_inch;
    if (placement.use != MapUse::map) return thumbnail_dpi * inches;
    return print.dpi > 0 ? print.dpi * inches : std::min(usual_dpi * inches, usual_most_pixels_per_cell);
}

/// A low view.dpi coarsens the textures, and must not take detail from the lines.
Drawing drawing_for(const FormatRequest& request, const MapPlacement& placement) {
    const Values& view = request.dungeon.recipe.view;
    return draw_level(request.dungeon, placement.level, placement.use == MapUse::cover ? cover_view(view) : view,
                      {.pixels_per_cell = pixels_per_cell_in({}, placement)});
}

[[noreturn]] void refuse_pages(const FormatRequest& request) {
    std::vector<std::string> fixes;
    if (request.levels.count() > 1) fixes.emplace_back("choose fewer levels with --level FROM..TO");
    if (!request.print.booklet) {
        if (request.print.cells_per_inch < 20) fixes.emplace_back("raise view.cells_per_inch");
        if (request.levels.count() <= most_pages / 2)
            fixes.emplace_back("fit each level to a page with view.booklet=true");
    }
    if (fixes.empty()) fixes.emplace_back("write the key to a .md file and the map to a picture");
    throw UsageError("{} would have more than {} pages. {}.", request.path.filename().string(), most_pages,
                     capitalised(listed(fixes)));
}

std::vector<PdfPage> true_scale_pages(const FormatRequest& request, FormatPlan& plan, FileSize& size) {
    const PrintSettings& print = request.print;
    std::vector<PdfPage> pages;
    double one_page = 0;
    for (int level = request.levels.first; level <= request.levels.last; ++level) {
        const Rect page = page_of(request.dungeon, level, request.dungeon.recipe.view);
        if (page.area() > most_cells_to_tile) {
            throw UsageError(
                "Level {}, at {} × {} cells, is too large to print at a true scale. Fit it to a page with "
                "view.booklet=true.",
                level + 1, with_commas(page.w), with_commas(page.h));
        }
        const Drawing drawing =
            drawing_for(request, {.level = level, .points_per_cell = points_per_inch / print.cells_per_inch});
        const std::string title = document_title(request, level);
        const InkedCells inked(drawing, request.shown.level(level));
        one_page = std::max(one_page, one_page_scale(inked.bounds(), print.paper));
        PrintedLevel printout =
            printout_of({level, title.empty() ? "Map" : title, drawing.page, print.paper, print.cells_per_inch}, inked);
        if (printout.pages.empty() || pages.size() + printout.pages.size() > most_pages) refuse_pages(request);
        std::ranges::move(printout.pages, std::back_inserter(pages));
        for (const Rect tile : printout.tiles) {
            const BoundingBox cells = box_of(intersection(tile, drawing.page));
            plan.tile_bounds.push_back({level, cells.low, cells.high});
        }
        const Vec inches = box_of(drawing.page).size() * (1 / print.cells_per_inch);
        if (inches.x * inches.y > size.inches.x * size.inches.y) size.inches = inches;
    }
    // Whoever prints for miniatures expects many pages.
    if (!plan.tile_bounds.empty() && print.cells_per_inch > 2 && one_page <= 20) {
        plan.remarks.push_back(fmt::format("{} would fit on one page with view.cells_per_inch={:g}.",
                                           request.levels.count() > 1 ? "Each level" : "The map", one_page));
    }
    return pages;
}

std::string pdf_of(const FormatRequest& request, const std::vector<PdfPage>& pages, const WriteProgress& progress) {
    PdfFile file(document_title(request));
    Drawing map;
    const MapPlacement* drawn = nullptr;
    double done = 0;
    for (const PdfPage& pdf_page : pages) {
        const MapPlacement* placement = pdf_page.placement ? &*pdf_page.placement : nullptr;
        if (placement && (!drawn || drawn->level != placement->level ||
                          drawn->points_per_cell != placement->points_per_cell || drawn->use != placement->use)) {
            map = drawing_for(request, *placement);
            drawn = placement;
        }
        file.add(pdf_page, map, placement ? pixels_per_cell_in(request.print, *placement) : 0, progress.stop);
        progress.reach(++done / static_cast<double>(pages.size()));
    }
    return file.finish(request.print.booklet ? PrintScaling::viewers_own : PrintScaling::none);
}

FormatPlan plan_pdf(const FormatRequest& request) {
    if (request.levels.count() > most_pages) refuse_pages(request);
    FormatPlan plan;
    FileSize size;
    const auto pages = std::make_shared<const std::vector<PdfPage>>(
        request.print.booklet ? booklet_of(request) : true_scale_pages(request, plan, size));
    if (pages->size() > most_pages) refuse_pages(request);
    size.pages = static_cast<int>(pages->size());
    const auto write = [&request, pages](const WriteProgress& progress, const ByteSink& sink) {
        sink(pdf_of(request, *pages, progress));
    };
    plan.files.push_back({request.path, write, size});
    if (auto warning = warning_on_fonts(request.shown, request.levels,
                                        request.print.booklet ? TextScope::map_and_key : TextScope::map))
        plan.warnings.push_back(std::move(*warning));
    return plan;
}

Need needs_a_picture(const Recipe&) {
    return "a picture. A .pdf takes view.cells_per_inch and view.dpi";
}

Need needs_true_scale(const Recipe& recipe) {
    return need_unless(!print_schema().read(recipe.view).booklet, "view.booklet=false");
}

}  // namespace

Format pdf_format() {
    return {.ending = ".pdf",
            .name = "Pages to print",
            .coverage = FileCoverage::dungeon,
            .plan = plan_pdf,
            .adapt_view = fit_for_booklet,
            .settings = {"booklet", "paper", "cells_per_inch", "dpi", "grid", "transparent", "title", "legend", "scale",
                         "compass", "notes"},
            .needs = NeedsByParam{{"title_text", nullptr},
                                  {"pixels_per_cell", needs_a_picture},
                                  {"cells_per_inch", needs_true_scale},
                                  {"dpi", needs_textures}}};
}

}  // namespace undercroft
