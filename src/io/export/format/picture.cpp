#include "io/export/format/picture.hpp"

#include <glib.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/error.hpp"
#include "base/wording.hpp"
#include "io/export/format/upload_limit.hpp"

namespace undercroft {

namespace {

/// Browsers, and so most tabletops, cannot show a picture with a longer side.
constexpr int longest_tabletop_side = 16'384;

int pixels_per_cell_within(Rect page, int longest_side,
                           int64_t most_pixels = limits_of(ImageEncoding::png).most_pixels) {
    const double cells = std::max(1.0, static_cast<double>(page.w) * page.h);
    const int by_area = static_cast<int>(std::sqrt(static_cast<double>(most_pixels) / cells));
    return std::min(by_area, longest_side / std::max({1, page.w, page.h}));
}

}  // namespace

int largest_pixels_per_cell(Rect page, ImageEncoding encoding) {
    return pixels_per_cell_within(page, limits_of(encoding).longest_side, limits_of(encoding).most_pixels);
}

std::string why_too_large(const FormatRequest& request, int level, Rect page, int64_t scale, ImageEncoding encoding) {
    const int largest = largest_pixels_per_cell(page, encoding);
    const PrintSettings& print = request.print;
    const int dpi = static_cast<int>(largest * print.cells_per_inch);
    std::string remedy = "Even one pixel to a cell is too many for one picture.";
    if (largest > 0) {
        remedy = print.dpi > 0 && dpi > 0
                     ? fmt::format("The largest setting that works is view.dpi={}.", dpi)
                     : fmt::format("The largest setting that works is view.pixels_per_cell={}.", largest);
    }
    if (scale <= largest_pixels_per_cell(page, ImageEncoding::jpeg) && ending_of(request.path) == ending_of(encoding))
        remedy += " A .jpg can be this large.";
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
    const bool is_webp = ending_of(request.path) == ending_of(ImageEncoding::webp);
    const int longest_side = is_webp ? limits_of(ImageEncoding::webp).longest_side : longest_tabletop_side;
    return std::clamp(pixels_per_cell_within(page, longest_side), 1, usual);
}

FileSize checked_picture_size(const FormatRequest& request, int level, Rect page, int pixels_per_cell, FormatPlan& plan,
                              ImageEncoding encoding) {
    if (pixels_per_cell > largest_pixels_per_cell(page, encoding))
        throw UsageError("{}", why_too_large(request, level, page, pixels_per_cell, encoding));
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

PictureOptions picture_options_of(const FormatRequest& request, ImageEncoding encoding) {
    const PrintSettings& print = request.print;
    return {{encoding, print.quality}, print.upload_limit, static_cast<size_t>(print.upload_limit) * 1'000'000};
}

void write_picture(const Drawing& drawing, Rect cells, int pixels_per_cell, const PictureOptions& options,
                   const WriteProgress& progress, const ByteSink& sink) {
    const Viewport viewport = viewport_of(cells, pixels_per_cell);
    if (options.most_bytes > 0) return write_within_limit(drawing, viewport, options, progress, sink);
    write_image(drawing, viewport, options.image, sink, progress.stop, [&](double share) { progress.reach(share); });
}

void write_picture_as_base64(const Drawing& drawing, Rect cells, int pixels_per_cell, PictureOptions options,
                             const WriteProgress& progress, const ByteSink& sink, size_t other_bytes) {
    if (options.most_bytes > 0)
        options.most_bytes = (std::max(options.most_bytes, other_bytes + 4) - other_bytes) / 4 * 3;
    // A whole number of threes, so that only the last part is padded.
    constexpr size_t part_size = 3 << 16;
    std::string waiting;
    write_picture(drawing, cells, pixels_per_cell, options, progress, [&](std::string_view bytes) {
        while (!bytes.empty()) {
            const std::string_view part = bytes.substr(0, part_size - waiting.size());
            waiting += part;
            bytes.remove_prefix(part.size());
            if (waiting.size() == part_size) sink(base64_of(std::exchange(waiting, {})));
        }
    });
    sink(base64_of(waiting));
}

std::string base64_of(std::string_view bytes) {
    const std::unique_ptr<char, decltype(&g_free)> text(
        g_base64_encode(reinterpret_cast<const guchar*>(bytes.data()), bytes.size()), &g_free);
    return text.get();
}

}  // namespace undercroft
