#include "render/page/margins.hpp"

#include <fmt/core.h>

#include <numbers>

#include "geometry/vec.hpp"
#include "render/marks/contrast.hpp"
#include "render/overlays/captions.hpp"
#include "render/paint/text.hpp"

namespace undercroft {
namespace {

int whole_cells(double length) {
    return static_cast<int>(std::ceil(length));
}

std::string subtitle_of(const Scene& scene) {
    const Dungeon& dungeon = scene.dungeon;
    const int number = dungeon.recipe_level(scene.level_index) + 1;
    // Even "Level 1" would tell players of a second.
    if (scene.view.audience == Audience::player) return number > 1 ? fmt::format("Level {}", number) : "";
    if (dungeon.excerpt) return fmt::format("Level {}", number);
    return dungeon.level_count() > 1 ? fmt::format("Level {} of {}", number, dungeon.level_count()) : "";
}

/// Returns the height it takes above the map, in whole cells.
int draw_story(Drawing& drawing, const Scene& scene, Rect map, double unit) {
    if (scene.dungeon.story.empty() || !caption_schema().read(scene.view_values).story) return 0;
    constexpr double size = 0.95;
    const auto lines = wrapped(scene.dungeon.story, Typeface::italic, std::min(46.0, map.w / unit / size), 4);
    const int height = whole_cells((1.2 * static_cast<double>(lines.size()) + 0.8) * unit);
    const Canvas canvas(drawing, {centre_of(map).x, static_cast<double>(map.y - height)}, {unit, 0});
    for (size_t i = 0; i < lines.size(); ++i)
        canvas.text({lines[i],
                     {0, 0.85 + 1.2 * static_cast<double>(i)},
                     size,
                     text_colour_on(drawing, scene.palette),
                     Typeface::italic});
    return height;
}

/// Returns the height it takes above the map.
double draw_title(Drawing& drawing, const Scene& scene, Rect map, double unit) {
    const std::string& title = scene.view.title_text.empty() ? scene.dungeon.name : scene.view.title_text;
    const std::string subtitle = subtitle_of(scene);
    if (title.empty() && subtitle.empty()) return 0;
    const Canvas canvas(drawing, {centre_of(map).x, static_cast<double>(map.y)}, {unit, 0});
    const Colour ink = text_colour_on(drawing, scene.palette);
    const double size = fitted_size(title, Typeface::serif, 2.3, map.w / unit);
    canvas.text({title, {0, -2.7}, size, ink});
    const double gap = subtitle.empty() ? 0.45 : text_width(subtitle, Typeface::italic) * 0.45 + 0.6;
    const double reach = std::min(gap + 5, map.w / unit / 2);
    for (const double side : {-1.0, 1.0}) canvas.line({side * gap, -0.65}, {side * reach, -0.65}, {ink, 0.04});
    if (subtitle.empty()) {
        canvas.polygon({{-0.22, -0.65}, {0, -0.87}, {0.22, -0.65}, {0, -0.43}}, ink);
    } else {
        canvas.text({subtitle, {0, -0.7}, 0.9, ink, Typeface::italic});
    }
    return 4.7 * unit;
}

/// A round number of cells that is about this long.
int scale_cells(double about) {
    int cells = 2;
    for (int decade = 1; decade < 1'000'000; decade *= 10) {
        for (const int round : {4, 10, 20}) {
            if (round * decade <= about) cells = round * decade;
        }
    }
    return cells;
}

void draw_scale(const Canvas& canvas, const Palette& palette, int cells, double unit, LengthUnit units) {
    const double length = cells / unit;
    const int parts = std::to_string(cells).front() == '1' ? 5 : std::min(cells, 4);
    for (int i = 0; i < parts; ++i) {
        canvas.box({length * (1.0 * i / parts - 1), -0.13}, {length * ((i + 1.0) / parts - 1), 0.13},
                   i % 2 == 0 ? palette.ink : palette.floor, Pen{palette.ink, 0.04});
    }
    canvas.text({"0", {-length, -0.6}, 0.62, palette.ink, Typeface::serif, Align::left});
    canvas.text({describe_length(cells, units), {0, -0.6}, 0.62, palette.ink, Typeface::serif, Align::right});
    canvas.text(
        {"One square is " + describe_length(1, units), {0, 0.65}, 0.55, palette.faint, Typeface::italic, Align::right});
}

void draw_compass(const Canvas& on_page, const Palette& palette, Viewpoint viewpoint) {
    const Pen pen{palette.ink, 0.035};
    Drawing rose;
    const Canvas canvas(rose);
    canvas.arc({}, 0.66, 0, full_turn, pen);
    for (const bool cardinal : {false, true}) {
        // Squashed, eight points run together.
        if (!cardinal && viewpoint.isometric) continue;
        for (int i = 0; i < 4; ++i) {
            const Canvas point =
                canvas.at({}, heading((i + (cardinal ? 0 : 0.5)) * std::numbers::pi / 2) * (cardinal ? 1 : 0.62));
            point.polygon({{0, 0}, {0, -1.05}, {-0.2, -0.2}}, palette.ink, pen);
            point.polygon({{0, 0}, {0, -1.05}, {0.2, -0.2}}, palette.floor, pen);
        }
    }
    canvas.text({"N", {0, -1.45}, 0.65, palette.ink});
    Drawing seen;
    viewpoint.lay(seen, std::move(rose.marks));
    on_page.at({viewpoint.isometric ? -0.4 : 0, 0}).copy(seen);
}

/// Returns the height it takes below the map.
double draw_footer(Drawing& drawing, const Scene& scene, const Legend& legend, Rect map, double unit) {
    // Symbols are made for a pale ground, so on dark paper they get a plate.
    const double padding = is_dark(drawing.paper) ? 0.5 * unit : 0;
    const auto under = std::ssize(drawing.marks);
    const double top = map.bottom() + 0.2 * unit + 2 * padding;
    const double left = map.x + 0.5 + padding;
    double right = map.right() - 0.5 - padding;
    if (padding > 0) drawing.add(Shape{{}, scene.palette.floor});
    double height = 0;
    if (scene.view.compass && scene.level.view == Projection::plan) {
        draw_compass(Canvas(drawing, {right - 1.1 * unit, top + 1.75 * unit}, {unit, 0}), scene.palette,
                     scene.viewpoint);
        right -= 3.4 * unit;
        height = 2.9 * unit;
    }
    if (scene.view.scale) {
        const int cells = scale_cells(7 * unit);
        draw_scale(Canvas(drawing, {right, top + 1.75 * unit}, {unit, 0}), scene.palette, cells, unit,
                   scene.view.units);
        right -= std::max<double>(cells, (scene.view.units == LengthUnit::feet ? 4.2 : 5.2) * unit) + 1.2 * unit;
        height = 2.9 * unit;
    }
    const bool explains = scene.view.legend && !legend.entries.empty();
    if (explains) {
        const bool beside = right - left > 14 * unit;
        const double drop = beside ? 0.2 * unit : height;
        const double width = beside ? right - left : map.w - 1 - 2 * padding;
        height =
            std::max(height, drop + draw_legend(drawing, legend, scene.palette.ink, {left, top + drop}, width, unit));
    }
    if (height > 0 && padding > 0) {
        std::get<Shape>(drawing.marks[under])
            .add_box({(explains ? left : right + unit) - padding, top - padding},
                     {map.right() - 0.5, top + height + padding});
    }
    return height > 0 ? height + 1.1 * unit + 3 * padding : 0;
}

}  // namespace

double draw_legend(Drawing& drawing, const Legend& legend, Colour ink, Vec corner, double width, double unit) {
    constexpr double size = 0.68;
    constexpr double row_height = 1.45;
    double widest = 0;
    for (const LegendEntry& entry : legend.entries)
        widest = std::max(widest, text_width(entry.caption, Typeface::serif) * size);
    const double column_width = std::min(widest + 2.8, width / unit);
    const int columns = std::max(1, static_cast<int>(width / unit / column_width));
    const Canvas canvas(drawing, corner, {unit, 0});
    int index = 0;
    for (const LegendEntry& entry : legend.entries) {
        const int row = index / columns;
        const Vec at{index++ % columns * column_width, (row + 0.5) * row_height};
        entry.draw(canvas.at(at + Vec{0.7, 0}, {0.52, 0}));
        const double fitted = fitted_size(entry.caption, Typeface::serif, size, column_width - 1.8);
        canvas.text({entry.caption, at + Vec{1.7, 0}, fitted, ink, Typeface::serif, Align::left});
    }
    const int rows = (index + columns - 1) / columns;
    return rows * row_height * unit;
}

void draw_margins(Drawing& drawing, const Scene& scene, const Legend& legend) {
    const ViewSettings& view = scene.view;
    if (!has_margins(view)) return;
    // Floor may come right up to the edge of the sheet, and its hatching needs room beyond that.
    Rect map = scene.viewpoint.isometric ? drawing.page : united(drawing.page, scene.level.floor_bounds().grown(2));
    const double unit = text_unit(map);
    const int narrowest = whole_cells(16 * unit);
    if (map.w < narrowest) map = {map.x - (narrowest - map.w) / 2, map.y, narrowest, map.h};
    const int story = view.title ? draw_story(drawing, scene, map, unit) : 0;
    const int above = story + whole_cells(view.title ? draw_title(drawing, scene, map.moved({0, -story}), unit) : 0);
    const int below = whole_cells(draw_footer(drawing, scene, legend, map, unit));
    const int beside = whole_cells(unit);
    drawing.page = {map.x - beside, map.y - above, map.w + 2 * beside, map.h + above + below};
}

}  // namespace undercroft
