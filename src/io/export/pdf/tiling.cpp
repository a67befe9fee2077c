#include "io/export/pdf/tiling.hpp"

#include <fmt/core.h>

#include "base/wording.hpp"
#include "render/marks/canvas.hpp"
#include "render/paint/text.hpp"

namespace undercroft {
namespace {

/// How far a tile runs on past its cut marks, so that neighbours overlap by twice this.
constexpr double bleed = points_per_inch / 8;
/// The least room for cut marks and page names. It leaves 7 by 10 inches on both A4 and Letter.
constexpr double mark_band = points_per_inch / 8;
/// Fewer tiles are joined by the names in their margins, which saves a sheet.
constexpr size_t fewest_with_a_guide = 5;
constexpr Pen hairline{print_ink, 0.4};

/// Pages meet on grid lines, where a join shows least.
struct PageTiling {
    Vec paper;
    /// The cells of page A1.
    Rect first;
    /// The columns and rows that are not empty, row by row.
    std::vector<Point> tiles;

    Rect cells_of(Point tile) const { return first.moved({tile.x * first.w, tile.y * first.h}); }
    bool has(Point tile) const {
        return std::ranges::binary_search(tiles, tile,
                                          [](Point a, Point b) { return std::pair(a.y, a.x) < std::pair(b.y, b.x); });
    }
};

PageTiling tiling_from(Vec paper, Rect first, const InkedCells& inked) {
    PageTiling tiling{paper, first};
    const Rect bounds = inked.bounds();
    const Rect grid{0, 0, (bounds.right() - first.x - 1) / first.w + 1, (bounds.bottom() - first.y - 1) / first.h + 1};
    for (const Point tile : grid) {
        if (inked.any_in(tiling.cells_of(tile))) tiling.tiles.push_back(tile);
    }
    return tiling;
}

/// How far before the map the first page may start. The one that centres the map comes first, and so wins a tie.
std::vector<int> leads_of(int length, int tile) {
    constexpr int most_tried = 16;
    std::vector<int> leads{(tile - length % tile) % tile / 2};
    for (int lead = 0; lead < tile; lead += (tile + most_tried - 1) / most_tried) leads.push_back(lead);
    return leads;
}

PageTiling best_tiling(const TrueScaleMap& map, const InkedCells& inked) {
    const Rect bounds = inked.bounds();
    const auto cells_across = [&](double side) {
        return static_cast<int>(
            (side - 2 * (printer_margin + mark_band + bleed)) / points_per_inch * map.cells_per_inch + 1e-9);
    };
    PageTiling best;
    for (const Vec paper : {size_of(map.paper), on_its_side(size_of(map.paper))}) {
        const Point size{cells_across(paper.x), cells_across(paper.y)};
        for (const int above : leads_of(bounds.h, size.y)) {
            for (const int before : leads_of(bounds.w, size.x)) {
                PageTiling tried = tiling_from(paper, {bounds.x - before, bounds.y - above, size.x, size.y}, inked);
                if (best.tiles.empty() || tried.tiles.size() < best.tiles.size()) best = std::move(tried);
                if (best.tiles.size() > 4 * most_pages) return best;
            }
        }
    }
    return best;
}

/// As in a spreadsheet: A1, B1 and, after Z1, AA1.
std::string tile_name(Point tile) {
    std::string letters;
    for (int column = tile.x; column >= 0; column = column / 26 - 1)
        letters.insert(0, 1, static_cast<char>('A' + column % 26));
    return letters + std::to_string(tile.y + 1);
}

std::string scale_note(const TrueScaleMap& map) {
    return fmt::format("{:g} square{} to the inch, printed at actual size", map.cells_per_inch,
                       map.cells_per_inch == 1 ? "" : "s");
}

void write_within(const Canvas& canvas, Text text, double widest) {
    text.size = fitted_size(text.text, text.face, text.size, widest);
    canvas.text(std::move(text));
}

/// With the middle of these cells in the middle of the paper.
MapPlacement centred_placement(const TrueScaleMap& map, Rect cells, Vec paper) {
    const double scale = points_per_inch / map.cells_per_inch;
    return {map.level, box_of(map.page), paper * 0.5 - centre_of(cells) * scale, scale};
}

/// The blank border of the drawing may be cut to spare a page.
std::optional<PdfPage> single_page(const TrueScaleMap& map, const InkedCells& inked) {
    for (const Rect cells : {map.page, inked.bounds().empty() ? cell_rect(map.page.centre()) : inked.bounds()}) {
        for (const Vec paper : {size_of(map.paper), on_its_side(size_of(map.paper))}) {
            MapPlacement placement = centred_placement(map, cells, paper);
            const Vec room = BoundingBox{{}, paper}.grown(-printer_margin).size() * (1 / placement.points_per_cell);
            if (cells.w > room.x + 1e-9 || cells.h > room.y + 1e-9) continue;
            placement.shown = placement.shown.within({centre_of(cells) - room * 0.5, centre_of(cells) + room * 0.5});
            PdfPage pdf_page{paper, placement};
            const double foot = paper.y - printer_margin - 6;
            if (placement.window().high.y < foot - 6)
                pdf_page.marks.add(Text{scale_note(map), {paper.x / 2, foot}, 8, print_grey, Typeface::italic});
            return pdf_page;
        }
    }
    return std::nullopt;
}

PdfPage tile_page(const TrueScaleMap& map, const PageTiling& tiling, Point tile) {
    const Rect cells = tiling.cells_of(tile);
    MapPlacement placement = centred_placement(map, cells, tiling.paper);
    placement.shown = placement.shown.within(box_of(cells).grown(bleed / placement.points_per_cell));
    PdfPage pdf_page{.size = tiling.paper, .placement = placement, .bookmarks = {{tile_name(tile), true}}};
    const Canvas canvas(pdf_page.marks);

    const BoundingBox cut{placement.on_paper(box_of(cells).low), placement.on_paper(box_of(cells).high)};
    const BoundingBox inner = cut.grown(bleed + 1);
    const BoundingBox outer =
        inner.grown(20).within(BoundingBox{{}, pdf_page.size}.grown(-printer_margin - hairline.width));
    for (const double x : {cut.low.x, cut.high.x}) {
        canvas.line({x, outer.low.y}, {x, inner.low.y}, hairline);
        canvas.line({x, outer.high.y}, {x, inner.high.y}, hairline);
    }
    for (const double y : {cut.low.y, cut.high.y}) {
        canvas.line({outer.low.x, y}, {inner.low.x, y}, hairline);
        canvas.line({outer.high.x, y}, {inner.high.x, y}, hairline);
    }

    const Vec band = inner.low - outer.low;
    const BoundingBox line{(inner.low + outer.low) * 0.5, (inner.high + outer.high) * 0.5};
    const double size = std::min(10.0, band.y * 0.9);
    const double half = cut.size().x / 2 - 36;
    write_within(canvas,
                 {"Page " + tile_name(tile), {cut.low.x + 6, line.low.y}, size, print_ink, Typeface::sans, Align::left},
                 half);
    write_within(
        canvas,
        {shortened(map.title, 90), {cut.high.x - 6, line.low.y}, size, print_ink, Typeface::serif, Align::right}, half);
    write_within(canvas,
                 {"Trim the top and left at the marks; lay it over its neighbours",
                  {cut.low.x + 6, line.high.y},
                  size * 0.85,
                  print_grey,
                  Typeface::italic,
                  Align::left},
                 half);
    write_within(
        canvas,
        {scale_note(map), {cut.high.x - 6, line.high.y}, size * 0.85, print_grey, Typeface::italic, Align::right},
        half);
    for (const Side side : all_sides) {
        if (!tiling.has(tile + step(side))) continue;
        const Vec at = line.middle() + Vec{step(side).x * line.size().x, step(side).y * line.size().y} * 0.5;
        write_within(canvas, {tile_name(tile + step(side)), at, size * 0.8, print_grey, Typeface::sans},
                     is_north_south(side) ? 40 : band.x);
    }
    return pdf_page;
}

PdfPage guide_page(const TrueScaleMap& map, const PageTiling& tiling) {
    constexpr double margin = 42;
    PdfPage pdf_page{tiling.paper};
    const Canvas canvas(pdf_page.marks);
    const double middle = pdf_page.size.x / 2;
    Rect cells;
    for (const Point tile : tiling.tiles) cells = united(cells, tiling.cells_of(tile));
    const Rect joined = intersection(cells, map.page);
    write_within(canvas, {shortened(map.title, 120), {middle, margin + 12}, 22, print_ink},
                 pdf_page.size.x - 2 * margin);
    canvas.text(
        {fmt::format("{} that join into a map of {:.3g} × {:.3g} inches", counted(std::ssize(tiling.tiles), "page"),
                     joined.w / map.cells_per_inch, joined.h / map.cells_per_inch),
         {middle, margin + 38},
         12,
         print_grey,
         Typeface::italic});

    const double foot = pdf_page.size.y - margin - points_per_inch;
    MapPlacement placement =
        fitted_placement(map.level, cells, {{margin, margin + 58}, {pdf_page.size.x - margin, foot - 20}}, HUGE_VAL);
    placement.shown = box_of(joined);
    placement.use = MapUse::guide;
    pdf_page.placement = placement;
    const auto on_paper = [&](Rect rect) {
        return BoundingBox{placement.on_paper(box_of(rect).low), placement.on_paper(box_of(rect).high)};
    };
    for (const Point tile : Rect{0, 0, cells.w / tiling.first.w, cells.h / tiling.first.h}) {
        // A little over, or a hairline of the map shows along the edge.
        const BoundingBox box = on_paper(tiling.cells_of(tile)).grown(1);
        if (!tiling.has(tile)) canvas.box(box.low, box.high, rgb(0xffffff));
    }
    for (const Point tile : tiling.tiles) {
        const BoundingBox box = on_paper(tiling.cells_of(tile));
        const std::string name = tile_name(tile);
        const double size = fitted_size(name, Typeface::sans, 8.5, box.size().x / 2);
        const Vec tab{(text_width(name, Typeface::sans) + 0.7) * size, 1.5 * size};
        canvas.box(box.low, box.high, std::nullopt, Pen{print_accent, 0.7});
        canvas.box(box.low, box.low + tab, print_accent);
        canvas.text({name, box.low + tab * 0.5, size, rgb(0xffffff), Typeface::sans});
    }

    canvas.box({margin, foot}, {margin + points_per_inch, foot + points_per_inch}, std::nullopt, hairline);
    canvas.text({"1 inch", Vec{margin, foot} + Vec{0.5, 0.5} * points_per_inch, 11, print_grey, Typeface::italic});
    constexpr std::array steps{
        "Print at actual size (100%), on one side. This square should measure one inch, or 25.4 mm.",
        "Trim the top and left of each page along its cut marks.",
        "Starting at the top left, lay each page over its neighbours up to their marks, and glue it.",
        "Where the plan has a gap there was nothing to print."};
    double y = foot + 10;
    for (const char* text : steps) {
        canvas.text({text, {margin + points_per_inch + 18, y}, 11, print_ink, Typeface::serif, Align::left});
        y += 17;
    }
    return pdf_page;
}

}  // namespace

PrintedLevel printout_of(const TrueScaleMap& map, const InkedCells& inked) {
    PrintedLevel printout;
    std::vector<PdfPage>& pages = printout.pages;
    if (std::optional<PdfPage> pdf_page = single_page(map, inked)) {
        pages.push_back(std::move(*pdf_page));
    } else {
        const PageTiling tiling = best_tiling(map, inked);
        if (tiling.tiles.size() > most_pages) return {};
        if (tiling.tiles.size() >= fewest_with_a_guide) pages.push_back(guide_page(map, tiling));
        for (const Point tile : tiling.tiles) {
            pages.push_back(tile_page(map, tiling, tile));
            printout.tiles.push_back(tiling.cells_of(tile));
        }
    }
    pages.front().bookmarks.insert(pages.front().bookmarks.begin(), {map.title});
    return printout;
}

}  // namespace undercroft
