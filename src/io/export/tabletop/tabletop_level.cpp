#include "io/export/tabletop/tabletop_level.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "base/wording.hpp"
#include "io/export/tabletop/tabletop.hpp"
#include "render/page/audience.hpp"
#include "render/page/crop.hpp"
#include "render/page/draw.hpp"

namespace undercroft::tabletop {
namespace {

Point largest_size_of(const Dungeon& dungeon, const std::vector<int>& levels) {
    Point size;
    for (const int index : levels) {
        const Rect cells = exported_cells(dungeon.level(index));
        size = {std::max(size.x, cells.w), std::max(size.y, cells.h)};
    }
    return size;
}

/// Textures take a fifth of the room as a JPEG. Line art is smaller as a PNG until it is huge, and a PNG is held whole.
PictureOptions picture_options_for(const FormatRequest& request, Rect cells, int pixels_per_cell) {
    constexpr double most_png_pixels = 100e6;
    const bool is_huge = 1.0 * cells.w * cells.h * pixels_per_cell * pixels_per_cell > most_png_pixels;
    const bool suits_jpeg = (request.style().textured || is_huge) && !request.view.transparent;
    PictureOptions options = picture_options_of(request, suits_jpeg ? ImageEncoding::jpeg : ImageEncoding::png);
    options.has_fixed_encoding = true;
    return options;
}

}  // namespace

Drawing TabletopLevel::drawing() const {
    return draw_level(pictured, index, pictured.recipe.view, {.pixels_per_cell = 1.0 * pixels_per_cell});
}

std::vector<std::shared_ptr<const TabletopLevel>> tabletop_levels_of(const FormatRequest& request, FormatPlan& plan) {
    constexpr int usual_pixels_per_cell = 100;
    const std::vector<int> indices = levels_to_lay_out(request, plan);
    const Point size = largest_size_of(request.shown, indices);
    std::vector<std::shared_ptr<const TabletopLevel>> levels;
    for (const int index : indices) {
        Rect cells = exported_cells(request.shown.level(index));
        cells = {cells.x, cells.y, size.x, size.y};
        if (request.print.crop) cells = cropped_sheet(request.shown.level(index));
        const int scale = pixels_per_cell_of(request, cells, usual_pixels_per_cell);
        const PictureOptions picture = picture_options_for(request, cells, scale);
        checked_picture_size(request, index, cells, scale, plan, picture.image.encoding);
        Dungeon pictured = without_marks(request.dungeon, {index, index}, request.dungeon.recipe.view);
        LevelWalls walls = level_walls_of(request, pictured, index, scale);
        levels.push_back(std::make_shared<const TabletopLevel>(
            TabletopLevel{&request, index, cells, scale, std::move(pictured), std::move(walls), picture}));
    }
    if (std::ranges::all_of(levels, [](const auto& one) { return one->picture.image.encoding == ImageEncoding::png; }))
        plan.unmet_needs["quality"] = "a picture that is a JPEG, as an opaque battlemat's is, and this one is a PNG";
    return levels;
}

Format virtual_tabletop_format(std::string ending, std::string name, FormatPlan (*plan)(const FormatRequest&)) {
    Format format = format_with_walls(std::move(ending), std::move(name), FormatContent::map_with_secret_walls, plan);
    format.settings.insert(format.settings.end(), {"crop", "quality", "upload_limit"});
    format.needs->erase("crop");
    return format;
}

void warn_of_many_walls(const TabletopLevel& level, size_t segments, FormatPlan& plan) {
    constexpr int most_segments = 4000;
    if (segments <= most_segments) return;
    plan.warnings.push_back(
        fmt::format("Level {} has {} wall segments, and tabletops slow down past about {}. Make the map smaller, or "
                    "spread it over more levels.",
                    level.index + 1, with_commas(static_cast<int64_t>(segments)), with_commas(most_segments)));
}

}  // namespace undercroft::tabletop
