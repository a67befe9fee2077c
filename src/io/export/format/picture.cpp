#include "io/export/format/picture.hpp"

#include <glib.h>
#include <atomic>
#include "base/error.hpp"
#include "base/wording.hpp"
#include "io/png/png.hpp"
#include "render/paint/strokes.hpp"

namespace undercroft {

namespace {

/// Browsers, and so most tabletops, cannot show a picture with a longer side.
constexpr int longest_tabletop_side = 16'384;

int pixels_per_cell_within(Rect page, int longest_side) {
    const double cells = std::max(1.0, static_cast<double>(page.w) * page.h);
    const int by_area = static_cast<int>(std::sqrt(static_cast<double>(most_picture_pixels) / cells));
    return std::min(by_area, longest_side / std::max({1, page.w, page.h}));
}

}  // namespace

int largest_pixels_per_cell(Rect page) {
    return pixels_per_cell_within(page, longest_picture_side);
}

std::string why_too_large(const FormatRequest& request, int level, Rect page, int64_t scale) {
    const int largest = largest_pixels_per_cell(page);
    const PrintSettings& print = request.print;
    const int dpi = static_cast<int>(largest * print.cells_per_inch);
    std::string remedy = "Even one pixel to a cell is too many for one picture.";
    if (largest > 0) {
        remedy = print.dpi > 0 && dpi > 0
                     ? fmt::format("The largest setting that works is view.dpi={}.", dpi)
                     : fmt::format("The largest setting that works is view.pixels_per_cell={}.", largest);
    }
    return fmt::format("The picture of level {}, at {} × {} pixels, is too large to make. {}", level + 1,
                       with_commas(page.w * scale), with_commas(page.h * scale), remedy);
}

int pixels_per_cell_of(const FormatRequest& request, Rect page, int usual) {
    const PrintSettings& print = request.print;
    if (print.dpi > 0) return std::max(1, static_cast<int>(std::lround(print.dpi / print.cells_per_inch)));
    if (print.pixels_per_cell > 0) return print.pixels_per_cell;
    // A world has many cells to a room.
    if (usual == 0 && request.dungeon.level(request.levels.first).lattice) usual = 20;
    if (usual == 0) usual = request.style().pixels_per_cell;
    return std::clamp(pixels_per_cell_within(page, longest_tabletop_side), 1, usual);
}

FileSize checked_picture_size(const FormatRequest& request, int level, Rect page, int pixels_per_cell,
                              FormatPlan& plan) {
    if (pixels_per_cell > largest_pixels_per_cell(page))
        throw UsageError("{}", why_too_large(request, level, page, pixels_per_cell));
    const Point pixels{page.w * pixels_per_cell, page.h * pixels_per_cell};
    if (std::max(pixels.x, pixels.y) > longest_tabletop_side) {
        plan.warnings.push_back(
            fmt::format("Level {} is {} × {} pixels, and tabletops that run in a browser fail past {} a side. For "
                        "those, keep to {} pixels a cell.",
                        level + 1, with_commas(pixels.x), with_commas(pixels.y), with_commas(longest_tabletop_side),
                        pixels_per_cell_within(page, longest_tabletop_side)));
    }
    return {pixels, vec({page.w, page.h}) * (1 / request.print.cells_per_inch)};
}

std::string png_of(Drawing drawing, Rect cells, int pixels_per_cell, const WriteProgress& progress,
                   std::string_view chunks) {
    constexpr double painting = 0.7;
    // The last mark lays nothing down, and is reached once for each finished band.
    std::atomic<int> rows = 0;
    drawing.add(RasterLayer{[&](const PixelBand& band, const Viewport& viewport) {
        progress.reach(painting * (rows += band.height) / viewport.height);
    }});
    Picture picture = paint(drawing, viewport_of(cells, pixels_per_cell), progress.stop);
    const Opacity opacity = drawing.paper.alpha == 255 ? Opacity::opaque : Opacity::see_through;
    drawing = {};
    return encode_png(std::move(picture), chunks, opacity);
}

std::string base64_of(std::string_view bytes) {
    const std::unique_ptr<char, decltype(&g_free)> text(
        g_base64_encode(reinterpret_cast<const guchar*>(bytes.data()), bytes.size()), &g_free);
    return text.get();
}

}  // namespace undercroft
